import { html, nothing, type TemplateResult } from 'lit';
import { provide } from '../../controllers/provider.js';
import { gameFrame } from '../../frames/make-frame.js';
import type { Say } from '../../i18n/say.js';
import type { LabKey } from '../../i18n/voices.js';
import { at } from '../../structures/checked.js';
import { transport, type Transport } from '../../views/transport.js';
import { select } from '../../views/widgets.js';
import { callText, datumText, type Attempt } from './judge.js';
import { namesIn, queuePicture } from './picture.js';
import { readingAt, type Reading } from './reading.js';
import { hasFailed, type Review, type Sitting } from './review.js';
import { cellOfItem } from './trials.js';

interface Voice {
  say: Say;
  t: Say<LabKey>;
  /** What the pupil's language calls no value. */
  nothingWord: string;
}

function trialList({ judge, attempt }: Sitting, review: Review, { t }: Voice): TemplateResult {
  const nameOf = (each: Attempt, place: number) => {
    const { gameOptions, capacity } = each.trial;
    const name = t(gameOptions ? 'trialGame' : 'trialDrill', { n: place + 1, capacity });
    return `${hasFailed(each, judge) ? '✗' : '✓'} ${name}`;
  };
  const choose = (each: Attempt) => review.choose(each, judge);
  return select({ label: t('trialList'), values: judge.attempts, chosen: attempt, nameOf, choose });
}

/** At a wrong call, the tail that should have been erased is pointed at. */
function game({ judge, attempt, timeline, moment, end }: Sitting, reading: Reading): unknown {
  if (!timeline) return nothing;
  const { wanted } = at(attempt.trial.checks, attempt.replies.length - 1);
  const cell = moment === end && hasFailed(attempt, judge) ? cellOfItem(wanted) : undefined;
  const frame = {
    ...gameFrame(timeline),
    names: namesIn(reading),
    // The game's slots are not the pupil's, so the board keeps its characters.
    show: ['pointers'],
    pointing: { panel: 'board', by: 'key', cell },
  } as const;
  return html`<div class="game" ${provide(frame)}><console-screen nested></console-screen></div>`;
}

function resultOf({ trial, replies }: Attempt, index: number, nothingWord: string): string {
  const { gave, threw } = at(replies, index);
  const [method] = at(trial.checks, index).call;
  if (threw) return ` → ${threw.repr.split(':')[0]}`;
  return method === 'size' || method === 'dequeue' ? ` → ${datumText(gave, nothingWord)}` : '';
}

function call({ judge, attempt }: Sitting, index: number, { nothingWord }: Voice): TemplateResult {
  const text = callText(at(attempt.trial.checks, index));
  const result = resultOf(attempt, index, nothingWord);
  const isWrong = hasFailed(attempt, judge) && index === attempt.replies.length - 1;
  if (!isWrong) return html`<code>${text}${result}</code> `;
  return html`<code class="wrong">✗ ${text}${judge.finding?.what === 'foundEndless' ? ' …' : result}</code> `;
}

/** The game, the pupil's queue and the calls, on one timeline. */
export function reviewView(review: Review, voice: Voice, width: number): TemplateResult {
  const { say, t } = voice;
  const { sitting } = review;
  if (!sitting) return html`<p class="waiting muted">${t('beforeRun')}</p>`;

  const { judge, attempt, moment, end } = sitting;
  const { checks } = attempt.trial;
  const indices = [...attempt.replies.keys()].filter((index) => at(checks, index).moment === moment);
  const latest = at(indices, indices.length - 1);
  const reading = readingAt(attempt, latest, at(judge.attempts, 0));
  const bar: Transport = {
    unit: 'step',
    action: review.isPlaying ? 'pause' : 'play',
    isAtStart: moment === 0,
    isAtEnd: moment === end,
    label: t('rewinder'),
    position: moment,
    length: end,
  };
  return html`${trialList(sitting, review, voice)}
    <div class="scene">${game(sitting, reading)}${queuePicture(reading, at(checks, latest).held, width, say, t)}</div>
    <div class="row controls transport">${transport(bar, say)}</div>
    <p class="calls" translate="no">${indices.map((index) => call(sitting, index, voice))}</p>`;
}

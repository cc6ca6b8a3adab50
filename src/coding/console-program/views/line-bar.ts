// The buttons that step by line, and the timeline of lines.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { ProgramKey } from '../../../i18n/messages/program.js';
import type { Translator } from '../../../i18n/translator.js';
import { icon, type IconName } from '../../../ui/views/icons.js';
import { scrubber } from '../../../ui/views/scrubber.js';
import { mainButton } from '../../../ui/views/transport.js';
import { button } from '../../../ui/views/widgets.js';
import type { LineMove } from '../playback/line-goals.js';
import type { RunningProgram } from '../run.js';
import type { RunController } from '../run-controller.js';

const MOVES: [LineMove, IconName, word?: ProgramKey][] = [
  ['runBack', 'toStart'],
  ['overBack', 'overBack'],
  ['lineBack', 'back', 'wordBack'],
  ['lineOn', 'on', 'wordInto'],
  ['overOn', 'over', 'wordOver'],
  ['outOn', 'up', 'wordOut'],
];

export function lineBar(
  controller: RunController,
  { session, player }: RunningProgram,
  say: Translator,
  t: Translator<ProgramKey>,
): TemplateResult {
  const { history, hasEnded, isTimed } = session;
  const isAtStart = history.isBeforeLine && history.line <= 1;
  const moveButton = ([move, shape, word]: (typeof MOVES)[number]) => {
    const label = move === 'lineBack' || move === 'lineOn' ? say(move) : t(move);
    const content = [icon(shape), word ? html`<span class="word">${t(word)}</span>` : nothing];
    return button(label, () => controller.move(move), {
      content,
      isIdle: move.endsWith('Back') ? isAtStart : hasEnded,
    });
  };
  const action = hasEnded ? 'playAgain' : 'play';
  const seek = (line: number) =>
    player.jump(line < history.ticks.lines ? () => history.seekLine(line) : () => history.seek(history.last));
  return html`<div class="row lines" role="group" aria-label=${t('byLine')}>
    ${guard([say, isAtStart, hasEnded], () => MOVES.map(moveButton))}
    ${isTimed ? nothing : mainButton(player.isPlaying ? 'pause' : action, say)}
    ${scrubber({ label: t('lineTimeline'), position: history.line, length: history.ticks.lines, seek })}
  </div>`;
}

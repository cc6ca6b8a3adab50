import { html, nothing } from 'lit';
import { revisionMessages } from '../../i18n/messages/revision.js';
import type { Language } from '../../i18n/registry.js';
import { button } from '../../ui/views/widgets.js';
import type { SavedAnswer } from '../../work/entries.js';
import { type Topic, TOPICS } from '../questions/misconceptions.js';
import { diagnosesOf, sceneFor } from '../questions/revision.js';

/** The topics of the wrong answers, most missed first: each with its scene, its mistakes, and its questions to try again. */
export function revisitView(answers: SavedAnswer[], language: Language, retry: (answer: SavedAnswer) => void): unknown {
  const t = revisionMessages(language);
  const missedIn = (topic: Topic) =>
    answers.filter((answer) => diagnosesOf(answer).some((slip) => slip.topic === topic));
  const topics = TOPICS.filter((topic) => missedIn(topic).length > 0);
  if (topics.length === 0) return nothing;

  const item = (topic: Topic) => {
    const missed = missedIn(topic);
    const slips = missed.flatMap(diagnosesOf).filter((slip) => slip.topic === topic);
    const misconceptions = [...new Set(slips.flatMap(({ misconception }) => misconception ?? []))];
    const href = sceneFor(topic);
    const repeatable = missed.filter(({ seed }) => seed !== undefined);
    return html`<li class="row">
      <p>
        <b>${href ? html`<a href=${href}>${t(topic)}</a>` : t(topic)}</b>
        ${misconceptions.map((name) => html`<small class="muted">${t(name)}</small>`)}
      </p>
      <span class="row">
        ${repeatable.map((answer) => button(t('retry', { n: answer.place + 1 }), () => retry(answer)))}
      </span>
    </li>`;
  };
  topics.sort((a, b) => missedIn(b).length - missedIn(a).length);
  return html`<b id="revisit">${t('revisit')}</b><ul class="revisit" aria-labelledby="revisit">${topics.map(item)}</ul>`;
}

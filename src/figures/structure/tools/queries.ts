import { html, nothing } from 'lit';
import { isInArray, isRing, isStack } from '../../../core/structures/queue.js';
import type { Query } from '../../../core/structures/steps.js';
import type { ToolsKey } from '../../../i18n/messages/tools.js';
import type { Names } from '../../../i18n/phrase.js';
import type { Translator } from '../../../i18n/translator.js';
import type { StandaloneFrame } from '../../../ui/frames/frame.js';
import { haltedOperation } from '../../../ui/frames/operation.js';
import { coloured } from '../../../ui/views/coloured.js';
import { formulasIn, inNames, inNumbers, resultsOf } from '../../../ui/views/formulas.js';
import { itemText } from '../../../ui/views/item-text.js';
import type { Standalone } from '../standalone.js';

/** Answers as the listing would, from the variables as they stand. There is nothing in a question to undo. */
export function ask(standalone: Standalone, topic: Query): void {
  const { queue } = standalone;
  const results = resultsOf(queue);
  const place = isStack(queue) ? queue.size - 1 : 0;
  if (topic !== 'peek') standalone.showAnswer({ label: 'queue.look', topic, answer: results[topic] });
  else if (results.isEmpty) standalone.showAnswer({ label: 'queue.empty', topic });
  else if (isInArray(queue))
    standalone.showAnswer({ label: 'queue.look', topic, slot: queue.slotOf(place), answer: queue.at(place) });
}

/** The answer to the question just put, with the test that gave it. */
export function answerView(frame: StandaloneFrame, names: Names, t: Translator<ToolsKey>): unknown {
  const { queue, query } = frame;
  if (!query || !isRing(queue)) return nothing;
  const { topic } = query;
  const answer = query.label === 'queue.look' ? query.answer : undefined;
  const sentence = t(answer === undefined ? 'lookedNoItem' : 'looked', { name: topic, item: itemText(answer) });
  const warning = haltedOperation(frame) ? html` <span class="warning muted">${t('unfinished')}</span>` : nothing;
  if (topic !== 'isEmpty' && topic !== 'isFull') return html`${sentence}${warning}`;

  const test = formulasIn(queue)[topic];
  return html`${sentence}
    <code translate="no">${coloured(inNames(test), names)} → ${inNumbers(test, queue)} → ${answer}</code>${warning}`;
}

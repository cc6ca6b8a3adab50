import { html, nothing } from 'lit';
import type { Frame } from '../../../ui/frames/frame.js';
import { haltedOperation } from '../../../ui/frames/operation.js';
import type { Workbench } from '../standalone-queue.js';
import type { Names } from '../../../i18n/phrase.js';
import type { Say } from '../../../i18n/say.js';
import type { ToolsKey } from '../../../i18n/voices.js';
import { conventionOf } from '../../../core/structures/convention.js';
import { isRing, itemAt } from '../../../core/structures/queue.js';
import type { Look } from '../../../core/structures/steps.js';
import { itemText } from '../../../ui/views/array-diagram/lettering.js';
import { formulasOf, inNames, inNumbers, resultsOf } from '../../../ui/views/formulas.js';
import { coloured } from '../../../ui/views/names.js';

/** Answers as the listing would, from the variables as they stand. There is nothing in a question to undo. */
export function look(bench: Workbench, topic: Look): void {
  const { queue } = bench;
  const results = resultsOf(queue);
  if (topic !== 'peek') bench.showLook({ label: 'queue.look', topic, answer: results[topic] });
  else if (results.isEmpty) bench.showLook({ label: 'queue.empty', topic });
  else bench.showLook({ label: 'queue.look', topic, slot: queue.slotOf(0), answer: itemAt(queue, 0) });
}

/** The answer to the question just put, with the test that gave it. */
export function answerView(frame: Frame, names: Names, t: Say<ToolsKey>): unknown {
  const { queue, bench } = frame;
  if (!bench?.look || !isRing(queue)) return nothing;
  const { topic } = bench.look;
  const answer = bench.look.label === 'queue.look' ? bench.look.answer : undefined;
  const sentence = t(answer === undefined ? 'lookedNoItem' : 'looked', { name: topic, item: itemText(answer) });
  const warning = haltedOperation(frame) ? html` <span class="warning muted">${t('unfinished')}</span>` : nothing;
  if (topic !== 'isEmpty' && topic !== 'isFull') return html`${sentence}${warning}`;

  const test = formulasOf(queue.convention ?? conventionOf())[topic];
  return html`${sentence}
    <code translate="no">${coloured(inNames(test), names)} → ${inNumbers(test, queue)} → ${answer}</code>${warning}`;
}

import { html, nothing } from 'lit';
import type { Frame } from '../../frames/frame.js';
import type { Workbench } from '../../frames/workbench.js';
import type { Names } from '../../i18n/phrase.js';
import type { Say } from '../../i18n/say.js';
import type { ToolsKey } from '../../i18n/voices.js';
import { conventionOf } from '../../structures/convention.js';
import { frontOf, isRing } from '../../structures/queue.js';
import { stepsOf, type Look } from '../../structures/steps.js';
import { itemText } from '../../views/band/lettering.js';
import { formulasOf, inNames, inNumbers } from '../../views/formulas.js';
import { coloured } from '../../views/names.js';

/** A question is shown like an action, but there is nothing in it to undo. */
export function look(bench: Workbench, topic: Look): void {
  bench.finish();
  const { queue } = bench;
  const answer = { peek: frontOf(queue), isEmpty: queue.size === 0, isFull: queue.isFull }[topic];
  const slot = topic === 'peek' ? queue.slotOf(0) : undefined;
  bench.show([answer === undefined ? { label: 'queue.empty', topic } : { label: 'queue.look', topic, slot, answer }]);
}

/** The answer to the question just put, with the test that gave it. */
export function answerView({ queue, steps }: Frame, names: Names, t: Say<ToolsKey>): unknown {
  const [step] = stepsOf(steps, 'queue.look');
  if (!step || !isRing(queue)) return nothing;
  const { topic, answer } = step;
  const sentence = t('looked', { name: topic, item: itemText(answer) });
  if (topic !== 'isEmpty' && topic !== 'isFull') return sentence;

  const test = formulasOf(queue.convention ?? conventionOf())[topic];
  return html`${sentence} <code translate="no">${coloured(inNames(test), names)} → ${inNumbers(test, queue)} → ${answer}</code>`;
}

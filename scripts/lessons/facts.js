// Fills a lesson's {{scene.fact}} placeholders from the engine, so that no number in it can go stale.
import { parse } from 'node-html-parser';
import { Workbench } from '../../src/frames/workbench.js';
import { readConvention } from '../../src/input/convention.js';
import { rethrow } from '../../src/input/input-error.js';
import { OPTION_NAMES, readOptions, takesConvention } from '../../src/input/options.js';
import { readQueueSetup } from '../../src/input/queue-setup.js';
import { readReplay } from '../../src/input/replay.js';
import { Timeline } from '../../src/engine/timeline.js';

const PLACEHOLDER = /\{\{(.*?)\}\}/g;
const PARTS = /^\s*([a-z]\w*)\s*(?:([+-])\s*(\d+))?\.(\w+)\s*(?:=\s*(.+?))?\s*$/i;

const cellText = (cell) => cell && `(${cell.x},${cell.y})`;

function gameFacts(attributes, pageConvention, ticksLater) {
  const own = Object.entries(attributes).filter(([name]) => OPTION_NAMES.includes(name));
  const options = readOptions({ ...(attributes.replay && readReplay(attributes.replay)), ...Object.fromEntries(own) });
  if (options.seed === undefined) throw new Error('that game needs a seed, or each pupil would see other numbers');
  if (!attributes.replay && takesConvention(options)) options.convention ??= pageConvention;
  const timeline = new Timeline(options);
  timeline.seek((options.tick ?? 0) + ticksLater);

  const { tick, status, score, body, food, queue } = timeline.snapshot();
  const { head, log, placer, screen, traits } = timeline.program;
  const { steps, costBefore } = timeline.recording;
  const count = (label) => steps.filter((step) => step.label === label).length;
  const { cols, rows } = screen;
  const [j, last] = placer.swaps?.at(-1) ?? [];
  return {
    tick,
    status,
    score,
    cols,
    rows,
    ...queue,
    cells: cols * rows,
    length: body.length,
    free: cols * rows - body.length,
    foods: food.length,
    head: cellText(head),
    tail: cellText(body[0]),
    x: head.x,
    y: head.y,
    index: head.y * cols + head.x * (traits.cellWidth ?? 1),
    ...Object.fromEntries(Object.entries(costBefore).map(([counter, before]) => [counter, log[counter] - before])),
    copies: count('queue.copy'),
    placedAt: placer.placedAt,
    guesses: placer.tries?.length,
    j,
    last,
    live: last === undefined ? undefined : last + 1,
    card: placer.cards?.[last],
  };
}

function queueFacts(attributes, pageConvention) {
  const { pk, kk, size, slots, holds } = new Workbench(readQueueSetup(attributes, rethrow, pageConvention)).queue;
  return { pk, kk, size, capacity: slots.length, most: holds };
}

/** `{{id.pk}}` is a fact about the element with that id, `{{id+2.pk}}` two ticks later, and `{{id.pk = 3}}` a check too. */
export function fillFacts(markdown) {
  const page = parse(markdown.replace(/^```[^]*?^```/gm, ''));
  return markdown.replace(PLACEHOLDER, (placeholder, inside) => {
    try {
      const [, id, sign = '+', ticks = 0, name, expected] = PARTS.exec(inside) ?? [];
      if (!id) throw new Error('write it as {{id.fact}}');
      const element = page.querySelector(`snake-game#${id}, queue-visualizer#${id}`);
      if (!element) throw new Error(`no game or queue has the id "${id}"`);
      const inherited = element.closest('[data-snake-convention]')?.getAttribute('data-snake-convention');
      const facts = (element.localName === 'snake-game' ? gameFacts : queueFacts)(
        element.attributes,
        inherited && readConvention(inherited),
        Number(sign + ticks),
      );
      const known = Object.keys(facts).filter((key) => facts[key] !== undefined);
      if (!known.includes(name)) throw new Error(`the facts here are ${known.join(', ')}`);
      const value = String(facts[name]);
      if (expected !== undefined && expected.replace('−', '-') !== value) throw new Error(`the engine gives ${value}`);
      return value.replace('-', '−');
    } catch (error) {
      throw new Error(`${placeholder}: ${error.message}`, { cause: error });
    }
  });
}

// Whether a queue's answers, right as they are, come from something other than a ring.
import { at } from '../../../../structures/checked.js';
import { hint } from '../../hints/hint.js';
import { value, type Exam } from '../../judging/exam.js';
import { Finding } from '../../judging/finding.js';
import { text } from '../../judging/text.js';
import { FAR_SLOT } from '../../runtimes/protocol.js';
import { precedenceHint } from './hints.js';
import { arraysIn, type Check, type Life } from './record.js';

/** A ring that doubles moves its items a few times. One that does so this often moves them as a habit. */
const MOST_SLIDES = 5;
/** The number under which a second queue is kept, to experiment on. */
const SPARE = 1;
/** Stands for arrays that cannot be seen. */
const PRIVATE = '#';

/** Room for a spare slot, or for a length rounded up to a power of two. */
const slotLimit = (capacity: number) => Math.max(16, 2 * capacity);

/** An array is a mere bystander if the queue still has its item after that array has been wiped. */
async function isBystander(exam: Exam, name: string, capacity: number): Promise<boolean> {
  if (name === PRIVATE) return false;
  await exam.attempt({ name: 'Queue', args: [value(capacity)], on: SPARE, makes: true });
  await exam.attempt({ name: 'enqueue', args: [value('A')], on: SPARE });
  await exam.blank(name, SPARE);
  const { gave } = await exam.attempt({ name: 'dequeue', on: SPARE });
  return gave === 'A';
}

export class ShapeWatch {
  /** How often each array has had its items moved along. */
  #slides = new Map<string, number>();

  constructor(
    private exam: Exam,
    private life: Life,
  ) {}

  /** Looks at the latest enqueue or dequeue. @throws a Finding. */
  async look(): Promise<void> {
    const { checks, capacity, bystanders } = this.life;
    const [before, now] = [at(checks, checks.length - 2), at(checks, checks.length - 1)];
    for (const [name, slot, hasSlid] of this.#signs(before, now)) {
      const slides = (this.#slides.get(name) ?? 0) + Number(hasSlid);
      this.#slides.set(name, slides);
      const isFar = slot >= slotLimit(capacity);
      if (!isFar && slides <= MOST_SLIDES) continue;
      if (await isBystander(this.exam, name, capacity)) bystanders.add(name);
      else throw isFar ? this.#growth(name, slot) : new Finding(text('foundSliding'), { hint: hint('hintSliding') });
    }
  }

  /** For each array that holds the items: the slot just written, and whether the items have moved. */
  #signs(before: Check, now: Check): [name: string, slot: number, hasSlid: boolean][] {
    const holding = arraysIn(now, this.life).filter(([, values]) => now.held.some((item) => values.includes(item)));
    if (holding.length === 0) return [[PRIVATE, now.sign === 'far' ? FAR_SLOT : -1, now.sign === 'slid']];

    const kept = now.held.find((item) => before.held.includes(item));
    const earlier = new Map(arraysIn(before, this.life));
    return holding.map(([name, values]) => {
      // A stale copy may lie in another slot, so the question is whether the item has left all of its old ones.
      const hasStayed = earlier.get(name)?.some((each, slot) => each === kept && values[slot] === kept);
      return [name, now.item ? values.lastIndexOf(now.item) : -1, kept !== undefined && !hasStayed];
    });
  }

  #growth(name: string, slot: number): Finding {
    const { checks, capacity } = this.life;
    const wasAlwaysThatLong = arraysIn(at(checks, 0), this.life).some(
      ([each, { length }]) => each === name && length > slot,
    );
    const cause =
      precedenceHint(this.exam.source) ?? hint(wasAlwaysThatLong ? 'hintCapacity' : 'hintGrowth', { capacity });
    return new Finding(text('foundGrowth', { slot, capacity }), { hint: cause });
  }
}

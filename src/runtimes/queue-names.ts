// What people call a queue and its methods. A name only says what to try first: see exercises/queue/survey.ts.
import type { ClassOutline } from './protocol.js';

export const ROLES = ['enqueue', 'dequeue', 'size'] as const;
export type Role = (typeof ROLES)[number];

/** The likelier come first. */
const USUAL_NAMES: Record<Role, RegExp[]> = {
  enqueue: [
    /^enqueue$/,
    /^[ei]n(q|que+|qu?eu?e\w*)$/,
    /^(push|add|append|offer|put|insert|write)(back|last|rear|item)?$/,
  ],
  dequeue: [
    /^dequeue$/,
    /^de(q|que+|qu?eu?e\w*)$/,
    /^(pop|remove|delete|poll|shift|serve|take|get|read)(front|first|left|item)?$/,
  ],
  size: [/^size$/, /^(get)?(current|queue|q)?(size|len|length|count)$/],
};

/** `enQueue`, `__len__` and `push_back` become `enqueue`, `len` and `pushback`. */
export const plainName = (name: string): string => name.toLowerCase().replaceAll('_', '');

/** Those of the names that are usual for the role, the likeliest first. */
export const usualNames = (role: Role, names: string[]): string[] => [
  ...new Set([
    ...names.filter((name) => name === role),
    ...USUAL_NAMES[role].flatMap((pattern) => names.filter((name) => pattern.test(plainName(name)))),
  ]),
];

/** The class and all that it inherits from, nearest first. */
export function lineageOf<Outline extends ClassOutline>(outline: Outline, classes: Outline[]): Outline[] {
  const lineage = new Set([outline]);
  for (const { bases } of lineage) for (const each of classes) if (bases.includes(each.name)) lineage.add(each);
  return [...lineage];
}

/** The class that is most likely the queue; of equals, the last. */
export function queueClassAmong<Outline extends ClassOutline>(classes: Outline[]): Outline | undefined {
  const rolesIn = (methods: string[]) => ROLES.filter((role) => usualNames(role, methods).length > 0).length;
  function likeness(outline: Outline): number {
    const { name } = outline;
    const methods = lineageOf(outline, classes).flatMap((each) => each.methods);
    const isAbstract = classes.some((each) => each.bases.includes(name) && rolesIn(each.methods) > 1);
    const signs = [
      !isAbstract,
      name === 'Queue',
      rolesIn(methods) > 1,
      outline.isClass && /circ|cycl|ring/i.test(name),
      /queue|fifo|buffer/i.test(name),
    ];
    // Each sign outweighs all that follow it, and the number of methods comes last.
    return signs.reduce((sum, sign) => 2 * sum + Number(sign), 0) + methods.length / (methods.length + 1);
  }
  const mayBeQueue = ({ name, isClass }: Outline) =>
    isClass || /^(make|create|new)?(circular|ring)?(queue|ring|buffer)$/.test(plainName(name));
  return classes
    .filter(mayBeQueue)
    .sort((a, b) => likeness(a) - likeness(b))
    .at(-1);
}

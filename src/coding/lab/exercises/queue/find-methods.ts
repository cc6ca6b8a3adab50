// Finds out which of a pupil's methods does what. What a method does decides; if none works yet, its name does.
import type { Members } from '../../../../runtimes/protocol.js';
import {
  lineageOf,
  plainName,
  queueClassAmong,
  type Role,
  ROLES,
  usualNames,
} from '../../../../runtimes/queue-names.js';
import type { CallResult, Grader } from '../../grading/grader.js';
import { TestFailure } from '../../grading/test-failure.js';
import { anyOf, type LabText, text } from '../../grading/text.js';
import { hint } from '../../hints/hint.js';
import { missingMethodHint } from '../../hints/names.js';
import { PROBE_CAPACITY, Probes } from './probes.js';
import { PupilsQueue, type QueueApi } from './pupils-queue.js';

export interface QueueApiSearch {
  api: QueueApi;
  /** Arrays that the items are copied to, but not taken from, such as a log. */
  otherArrays: Set<string>;
}

/** Every pair of methods may have to be tried. */
const MAX_CANDIDATES = 24;

const gaveItems = (answers: CallResult[], ...items: string[]) =>
  items.every((item, place) => answers[place]?.gave === item);

async function firstThat<T>(candidates: T[], holds: (candidate: T) => Promise<boolean>): Promise<T | undefined> {
  for (const candidate of candidates) if (await holds(candidate)) return candidate;
  return undefined;
}

/** A method with the task's own name is meant for the role, and no other may stand in for it. */
function candidatesFor(role: Role, methods: string[]): string[] {
  const usual = usualNames(role, methods);
  const own = usual.filter((name) => plainName(name) === role);
  return own.length > 0 ? own : [...new Set([...usual, ...methods])].slice(0, MAX_CANDIDATES);
}

/** A `dequeue` may answer only whether it worked, and leave the reading to another method. */
function onlyRemoves(name: string, { gave, isVoid }: CallResult): boolean {
  // Under the task's own name, a missing return is a slip.
  return typeof gave === 'boolean' || !!isVoid || (gave === null && name !== 'dequeue');
}

/** An enqueue and a dequeue that give back two items in their order. */
async function workingPair(probes: Probes, base: QueueApi, methods: string[]): Promise<QueueApi | undefined> {
  const enqueues = candidatesFor('enqueue', methods).map((enqueue) => ({ ...base, enqueue }));
  for (const api of enqueues) {
    if (!(await probes.takesAnItem(api))) continue;
    const removers: QueueApi[] = [];
    for (const dequeue of candidatesFor('dequeue', methods)) {
      const answers = await probes.twoDequeues({ ...api, dequeue });
      if (gaveItems(answers, 'A', 'B')) return { ...api, dequeue };
      if (answers[0] && onlyRemoves(dequeue, answers[0])) removers.push({ ...api, dequeue });
    }
    if (removers.length === 0) continue;
    const isPeek = async (dequeue: string) => gaveItems(await probes.twoDequeues({ ...api, dequeue }), 'A', 'A');
    const peek = await firstThat(methods.slice(0, MAX_CANDIDATES), isPeek);
    const pairs = peek ? removers.map((remover) => ({ ...remover, peek })) : [];
    const found = await firstThat(pairs, async (pair) => gaveItems(await probes.twoDequeues(pair), 'A', 'B'));
    if (found) return found;
  }
  return undefined;
}

/** For a class that does not work yet. A role that no name suggests is left empty. */
async function namedPair(probes: Probes, base: QueueApi, methods: string[]): Promise<QueueApi> {
  const [enqueue = ''] = usualNames('enqueue', methods);
  const [dequeue = ''] = usualNames('dequeue', methods);
  const api = { ...base, enqueue, dequeue };
  const withNumbers = { ...api, takesNumbers: true };
  return !(await probes.takesAnItem(api)) && (await probes.takesAnItem(withNumbers)) ? withNumbers : api;
}

/** A field serves only where no method is meant for the size, since that method is what the pupil is writing. */
async function withSize(
  probes: Probes,
  api: QueueApi,
  works: boolean,
  members: Members,
  isFieldAllowed: boolean,
): Promise<QueueApi> {
  const { methods, publicFields } = members;
  const asMethods = (names: string[]) => names.map((size) => ({ ...api, size }));
  const asFields = (names: string[]) =>
    isFieldAllowed ? names.map((size) => ({ ...api, size, isSizeField: true })) : [];
  const usual = asMethods(usualNames('size', methods));
  const [likeliest] = usual;
  // In some books `size` is the capacity.
  if (likeliest?.size === 'size' && (await probes.firstSize(likeliest)) !== PROBE_CAPACITY) return likeliest;

  const named = [...usual, ...asFields(usualNames('size', publicFields))];
  const found = works
    ? await firstThat([...named, ...asMethods(methods.slice(0, MAX_CANDIDATES)), ...asFields(publicFields)], (each) =>
        probes.counts(each),
      )
    : await firstThat(named, async (each) => (await probes.firstSize(each)) === 0);
  return found ?? likeliest ?? api;
}

function notesOn(api: QueueApi): LabText[] {
  const { className, enqueue, dequeue, peek, size, isSizeField, takesNumbers } = api;
  const hasOwnNames = !!peek || ROLES.some((role) => api[role] !== role);
  const names = {
    enqueue: `${enqueue}(item)`,
    dequeue: `${peek ? `${peek}(); ` : ''}${dequeue}()`,
    size: isSizeField ? size : `${size}()`,
  };
  return [
    ...(hasOwnNames || className !== 'Queue' ? [text('usedNames', { owner: className, ...names })] : []),
    ...(takesNumbers ? [text('usedNumbers')] : []),
  ];
}

/** @throws a TestFailure that lists every role for which the class has nothing. */
async function demandRoles(grader: Grader, api: QueueApi): Promise<void> {
  const missing = ROLES.filter((role) => !api[role]);
  if (missing.length === 0) return;
  // An error in the constructor may be why nothing was found.
  const opening = await new PupilsQueue(grader, api).make(PROBE_CAPACITY);
  if (opening.threw) throw grader.errorIn(opening, opening.threw);
  const cause = missing.map((role) => missingMethodHint(grader.source, role, opening.fields)).find(Boolean);
  const names = anyOf(missing.map((role) => `${role}()`));
  throw new TestFailure(text('foundNoMethod', { owner: api.className, names }), {
    cannotRun: true,
    hint: cause ?? hint('hintOwnNames'),
  });
}

/** @throws a TestFailure if there is no class, or if it lacks a method. */
export async function surveyOf(grader: Grader): Promise<QueueApiSearch> {
  const outline = queueClassAmong(grader.classes);
  if (!outline) throw new TestFailure(text('foundNoClass'));

  const probes = new Probes(grader);
  const base: QueueApi = { className: outline.name, enqueue: '', dequeue: '', size: '' };
  const declared = lineageOf(outline, grader.classes).flatMap(({ methods }) => methods);
  const { methods: all = declared, publicFields = [] } = (await probes.opening(base))?.members ?? {};
  const methods = all.filter((name) => name === '__len__' || !name.startsWith('_'));

  const pair =
    (await workingPair(probes, base, methods)) ?? (await workingPair(probes, { ...base, takesNumbers: true }, methods));
  const isFieldAllowed = usualNames('size', [...declared, ...methods]).length === 0;
  const api = await withSize(
    probes,
    pair ?? (await namedPair(probes, base, methods)),
    !!pair,
    { methods, publicFields },
    isFieldAllowed,
  );
  await demandRoles(grader, api);
  grader.notes.push(...notesOn(api));
  return { api, otherArrays: pair ? await probes.otherArrays(api) : new Set() };
}

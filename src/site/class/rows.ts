import { groupBy } from '../../core/structures/group-by.js';
import { nameKey } from '../../work/pupils/pupils.js';
import type { Submission } from './submissions.js';

// Which hand-ins are one pupil's. Only a shared id or the teacher says so: never a name, and never the answers.

const idsOf = ({ handIn: { token, joined = [] } }: Submission): string[] => [token ?? '', ...joined].filter(Boolean);
const idAndName = ({ handIn: { token, name } }: Submission) => JSON.stringify([token, nameKey(name)]);

/** What ties hand-ins together, closest first. So a new one goes to the nearest of the rows that were split. */
const TIES: ((submission: Submission) => string[])[] = [
  ({ row }) => (row === undefined ? [] : [String(row)]),
  (submission) => (submission.handIn.token ? [idAndName(submission)] : []),
  ({ handIn: { token } }) => (token ? [token] : []),
  idsOf,
];

/** A set in a union-find. */
interface Group {
  place: number;
  row?: number;
  parent?: Group;
}

function rootOf(group: Group): Group {
  let root = group;
  while (root.parent) {
    root.parent = root.parent.parent ?? root.parent;
    root = root.parent;
  }
  return root;
}

function unite(one: Group, other: Group): void {
  const areKeptApart = one.row !== undefined && other.row !== undefined && one.row !== other.row;
  if (one === other || areKeptApart) return;
  one.row ??= other.row;
  other.parent = one;
}

/** Each pupil's hand-ins, in the order that they were added. */
export function rowsOf(submissions: Submission[]): Submission[][] {
  const members = submissions.map((submission, place) => ({ submission, group: { place, row: submission.row } }));
  for (const keysOf of TIES) {
    const firstWith = new Map<string, Group>();
    for (const { submission, group } of members) {
      for (const key of keysOf(submission)) {
        const first = firstWith.get(key);
        if (first) unite(rootOf(first), rootOf(group));
        else firstWith.set(key, group);
      }
    }
  }
  const rows = groupBy(members, ({ group }) => String(rootOf(group).place));
  return Array.from(rows.values(), (row) => row.map(({ submission }) => submission));
}

/** What a row can be split into: the hand-ins of each id and name, or else each hand-in. */
export function partsOf(row: Submission[]): Submission[][] {
  const parts = [...groupBy(row, (each) => (each.handIn.token ? idAndName(each) : each.code)).values()];
  return parts.length > 1 ? parts : row.map((submission) => [submission]);
}

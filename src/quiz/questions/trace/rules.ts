import type { Structure } from '../../../core/structures/structure.js';
import { type SubjectName, subjectOf } from '../subjects.js';
import { LIST_RULES, TABLE_RULES } from './list-rules.js';
import { QUEUE_RULES } from './queue-rules.js';
import type { TraceRules } from './row.js';
import { STACK_RULES } from './stack-rules.js';

const RULES: Record<SubjectName, TraceRules> = {
  queue: QUEUE_RULES,
  deque: QUEUE_RULES,
  stack: STACK_RULES,
  list: LIST_RULES,
  table: TABLE_RULES,
};

export const rulesOf = (structure: Structure): TraceRules => RULES[subjectOf(structure)];

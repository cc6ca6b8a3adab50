import type { Structure } from '../structures/structure.js';
import { LIST } from './list-setup.js';
import { QUEUE } from './queue-setup.js';
import { STACK } from './stack-setup.js';
import type { StructureFormat } from './structure-setup.js';

/** For the quiz and the builder, which take any structure. An element imports only its own. */
export const FORMATS: Record<StructureFormat['name'], StructureFormat> = { queue: QUEUE, stack: STACK, list: LIST };

export const STRUCTURE_NAMES = ['queue', 'stack', 'list'] as const;

export const formatOf = ({ storage: { name } }: Structure): StructureFormat =>
  name === 'stack' || name === 'list' ? FORMATS[name] : QUEUE;

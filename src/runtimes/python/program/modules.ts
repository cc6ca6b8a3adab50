// The Python source of the package that traces a console program.
import { ENDS } from '../../snapshot.js';
import { LINE_BITS } from '../../source/place.js';
import { LINES_PER_MS, MAX_COPIED } from '../limits.js';
import calls from '../stepper/calls.py?raw';
import compiler from '../stepper/compiler.py?raw';
import console from '../stepper/console.py?raw';
import heap from '../stepper/heap.py?raw';
import imports from '../stepper/imports.py?raw';
import memory from '../stepper/memory.py?raw';
import objects from '../stepper/objects.py?raw';
import records from '../stepper/records.py?raw';
import sequences from '../stepper/sequences.py?raw';
import session from '../stepper/session.py?raw';
import texts from '../stepper/texts.py?raw';
import tracer from '../stepper/tracer.py?raw';
import * as layout from './layout.js';

const inCapitals = (name: string) => name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toUpperCase();

/** `CALL.calledFrom` becomes `CALL_CALLED_FROM`. */
const constants = Object.entries({ ...layout, MAX_COPIED, LINES_PER_MS, ENDS, LINE_BITS }).flatMap(([name, value]) =>
  typeof value === 'number'
    ? `${name} = ${value}`
    : Object.entries(value).map(([part, number]) => `${name}_${inCapitals(part)} = ${number}`),
);

export const STEPPER_MODULES = {
  __init__: '',
  layout: constants.join('\n'),
  ...{ calls, compiler, console, heap, imports, memory, objects, records, sequences, session, texts, tracer },
};

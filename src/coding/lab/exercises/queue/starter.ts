import type { LabKey } from '../../../../i18n/messages/lab.js';
import type { Exercise, TextbookOptions } from '../exercise.js';
import { fieldNamesOf } from './field-names.js';

interface StarterField {
  name: string;
  start: number;
  comment: LabKey;
}

/** The conventions that keep a count begin as their books do. Any other begins as the usual one, which the hints suit. */
function fieldsOf({ convention, names = { pk: 'pk', kk: 'kk' } }: TextbookOptions): StarterField[] {
  const { pk, kk } = fieldNamesOf(names);
  const front: StarterField = { name: pk, start: 0, comment: 'codeFront' };
  const rear: StarterField = { name: kk, start: 0, comment: 'codeRear' };
  const count: StarterField = { name: 'count', start: 0, comment: 'codeCount' };
  if (convention === 'last count') return [front, { name: kk, start: -1, comment: 'codeLast' }, count];
  return convention === 'next count' ? [front, rear, count] : [front, rear];
}

const declared = (textbook: TextbookOptions, line: (field: StarterField) => string) =>
  fieldsOf(textbook).map(line).join('\n');

/** `duties` are the comments in `enqueue`. */
export const queueStarter = (...duties: LabKey[]): Exercise['starter'] => ({
  javascript: (t, textbook) => `class Queue {
  constructor(capacity) {
    this.slots = new Array(capacity);
${declared(textbook, ({ name, start, comment }) => `    this.${name} = ${start}; // ${t(comment)}`)}
  }

  enqueue(item) {
${duties.map((duty) => `    // ${t(duty)}`).join('\n')}
  }

  dequeue() {
    // ${t('codeDequeue')}
    // ${t('codeEmpty', { nothing: 'undefined' })}
  }

  size() {
    // ${t('codeSize')}
    return 0;
  }
}
`,
  python: (t, textbook) => `class Queue:
    def __init__(self, capacity):
        self.slots = [None] * capacity
${declared(textbook, ({ name, start, comment }) => `        self.${name} = ${start}  # ${t(comment)}`)}

    def enqueue(self, item):
${duties.map((duty) => `        # ${t(duty)}`).join('\n')}
        pass

    def dequeue(self):
        # ${t('codeDequeue')}
        # ${t('codeEmpty', { nothing: 'None' })}
        pass

    def size(self):
        # ${t('codeSize')}
        return 0
`,
  cpp: (t, textbook) => `#include <string>
#include <vector>
using namespace std;

class Queue {
    vector<string> slots;
${declared(textbook, ({ name, start, comment }) => `    int ${name} = ${start};  // ${t(comment)}`)}

public:
    Queue(int capacity) {
        slots.resize(capacity);
    }

    void enqueue(string item) {
${duties.map((duty) => `        // ${t(duty)}`).join('\n')}
    }

    string dequeue() {
        // ${t('codeDequeue')}
        // ${t('codeEmpty', { nothing: '""' })}
        return "";
    }

    int size() {
        // ${t('codeSize')}
        return 0;
    }
};
`,
});

import type { Say } from '../../i18n/say.js';
import type { LabKey } from '../../i18n/voices.js';
import { NOTHING_IN, type CodeLanguage } from './sandbox/protocol.js';

const javascript = (t: Say<LabKey>) => `class Queue {
  constructor(capacity) {
    this.slots = new Array(capacity);
    this.pk = 0; // ${t('codeFront')}
    this.kk = 0; // ${t('codeRear')}
  }

  enqueue(item) {
    // ${t('codeEnqueue')}
  }

  dequeue() {
    // ${t('codeDequeue')}
    // ${t('codeEmpty', { nothing: NOTHING_IN.javascript })}
  }

  size() {
    // ${t('codeSize')}
    return 0;
  }
}
`;

const python = (t: Say<LabKey>) => `class Queue:
    def __init__(self, capacity):
        self.slots = [None] * capacity
        self.pk = 0  # ${t('codeFront')}
        self.kk = 0  # ${t('codeRear')}

    def enqueue(self, item):
        # ${t('codeEnqueue')}
        pass

    def dequeue(self):
        # ${t('codeDequeue')}
        # ${t('codeEmpty', { nothing: NOTHING_IN.python })}
        pass

    def size(self):
        # ${t('codeSize')}
        return 0
`;

export const startingCode = (language: CodeLanguage, t: Say<LabKey>): string =>
  (language === 'python' ? python : javascript)(t);

/** Takes off the indent that all lines share, which is the page's and not the program's. */
export function dedent(text: string): string {
  const lines = text
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return `${lines.map((line) => line.slice(indent)).join('\n')}\n`;
}

import { progressMessages } from '../../i18n/messages/progress.js';
import { codesIn, type HandIn, MAX_TEXT, type RefusedCode } from '../../work/hand-in/code.js';
import { sum } from '../../work/work.js';
import { counted, sentences } from '../formats.js';
import { classPageText as t } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';
import { inSlices } from './slices.js';

const MAX_CODES = 10_000;
const MAX_UNPACKED = 50_000_000;

export const TOO_MUCH_TEXT = t('tooMuchText', { size: MAX_TEXT / 1e6 });
const TOO_MANY_CODES = t('tooManyCodes', { ...counted(MAX_CODES), size: MAX_UNPACKED / 1e6 });

/** A file, or what was pasted. */
export interface SubmittedText {
  label: string;
  text: string;
  /** Why it has no text. */
  refusal?: string;
  /** The row that its hand-ins were in before a reload. */
  row?: number;
}

/** A hand-in that the teacher has added. */
export interface Submission {
  handIn: HandIn;
  code: string;
  /** The label of its source. */
  source: string;
  /** Set once the teacher has joined or split its row. One number is one row, and two are never the same row. */
  row?: number;
}

/** What became of some files or a paste. */
export interface Receipt {
  added: number;
  /** The names on codes that had been added already. */
  repeated: string[];
  refusals: string[];
}

const causeText = progressMessages(PAGE_LANGUAGE);

function refusalText({ cause, pupil }: RefusedCode, source: string, place: number): string {
  return sentences([t(pupil ? 'refusedCodeOf' : 'refusedCode', { source, place, pupil }), causeText(cause)]);
}

/** The hand-ins that the teacher has added, each once. */
export class Submissions {
  readonly byCode = new Map<string, Submission>();
  #unpacked = 0;

  async add(sources: SubmittedText[]): Promise<Receipt> {
    const receipt: Receipt = { added: 0, repeated: [], refusals: [] };
    if (sum(sources.map(({ text }) => text.length)) > MAX_TEXT) return { ...receipt, refusals: [TOO_MUCH_TEXT] };

    let room = MAX_CODES - this.byCode.size;
    let unpacked = this.#unpacked;
    for await (const { label, text, refusal = causeText('codeMissing'), row } of inSlices(sources)) {
      let place = 0;
      for await (const code of inSlices(codesIn(text))) {
        place++;
        room--;
        unpacked += code.size ?? 0;
        if (room < 0 || unpacked > MAX_UNPACKED) return { ...receipt, refusals: [TOO_MANY_CODES, ...receipt.refusals] };

        if ('cause' in code) {
          receipt.refusals.push(refusalText(code, label, place));
        } else if (this.byCode.has(code.text)) {
          receipt.repeated.push(code.handIn.name);
        } else {
          this.byCode.set(code.text, { handIn: code.handIn, code: code.text, source: label, row });
          this.#unpacked += code.size;
          receipt.added++;
        }
      }
      if (place === 0) receipt.refusals.push(sentences([t('refusedSource', { source: label }), refusal]));
    }
    return receipt;
  }
}

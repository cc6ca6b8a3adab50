// What is said of a run: why it was refused, or where it stands.
import type { ProgramKey } from '../../i18n/messages.js';
import type { Translator } from '../../i18n/translator.js';
import { MOST_BUSY_SECONDS } from '../../runtimes/cpp/machine/clock.js';
import type { Fault, Wait } from '../../runtimes/cpp/machine/protocol.js';
import { MOST_BYTES, MOST_FILES } from '../../runtimes/cpp/source/files.js';
import type { Place } from '../../runtimes/cpp/source/project.js';
import type { Feature } from '../../runtimes/cpp/source/unsupported.js';
import { MOST_MEMORY, MOST_WRITTEN } from '../../runtimes/cpp/wasm/watch.js';
import type { Refusal } from './launch.js';
import type { Running } from './run.js';

const MOST_ERRORS = 10;

/** A sentence, and the place that it is about. */
export interface Report extends Partial<Place> {
  text: string;
  column?: number;
}

type T = Translator<ProgramKey>;

const NEEDS: Record<Feature, ProgramKey> = {
  graphics: 'needsGraphics',
  sockets: 'needsSockets',
  threads: 'needsThreads',
  catching: 'needsCatching',
  hardware: 'needsHardware',
  curses: 'needsCurses',
};

const FAULTS: Record<Fault['kind'], ProgramKey> = {
  index: 'faultIndex',
  container: 'faultContainer',
  library: 'faultOther',
  trap: 'faultOther',
  thrown: 'faultThrown',
  null: 'faultNull',
  wild: 'faultWild',
  division: 'faultDivision',
  stack: 'faultStack',
  memory: 'faultMemory',
  disk: 'faultDisk',
  busy: 'faultBusy',
  aborted: 'faultAborted',
};

const LIMITS = { memory: MOST_MEMORY / 2 ** 20, written: MOST_WRITTEN / 2 ** 20, seconds: MOST_BUSY_SECONDS };

/** A long name in Microsoft's style may be no mistake of the author's. */
const WINDOWS_NAME =
  /(undeclared (identifier|function)|unknown type name) '(([A-Z][a-z]+){3,}[AW]?|[A-Z]+(_[A-Z]+){2,})'/;

const withCaveat = (message: string, t: T) => (WINDOWS_NAME.test(message) ? t('maybeWindows', { message }) : message);

export function refusalReports(refusal: Refusal, t: T): Report[] {
  switch (refusal.kind) {
    case 'empty':
      return [{ text: t('noProgram') }];
    case 'oldBrowser':
      return [{ text: t('oldBrowser') }];
    case 'excuse':
      return [{ text: refusal.excuse.describe(t.language) }];
    case 'tooLarge': {
      const { files, bytes } = refusal;
      return [
        {
          text: t('tooLarge', {
            files,
            size: Math.ceil(bytes / 1000),
            mostFiles: MOST_FILES,
            mostSize: MOST_BYTES / 1000,
          }),
        },
      ];
    }
    case 'needs':
      return refusal.needs.slice(0, MOST_ERRORS).map((need) => ({ ...need, text: t(NEEDS[need.feature], need) }));
    case 'errors':
      return refusal.errors.slice(0, MOST_ERRORS).map((error) => ({ ...error, text: withCaveat(error.message, t) }));
  }
}

function sentenceFor(wait: Wait, isIdle: boolean, t: T): string {
  switch (wait.kind) {
    case 'sleep':
      return t('waitsSleep', { ms: Math.round(wait.ms) });
    case 'key':
      return t('waitsKey');
    case 'spin':
      return t(isIdle ? 'waitsIdle' : 'waitsSpin');
    case 'ever':
      return t('waitsEver');
    case 'exit':
      return t('exited', wait);
    case 'crash':
      return t(FAULTS[wait.fault.kind], {
        ...wait.fault,
        ...LIMITS,
        last: 'length' in wait.fault && wait.fault.length - 1,
      });
  }
}

export function standingReport({ session, now }: Running, t: T): Report {
  if (session.excuse && !session.isInPast) return { text: session.excuse.describe(t.language) };
  const { wait } = session.tape.tick;
  return { ...(wait.kind === 'exit' ? undefined : now.place), text: sentenceFor(wait, session.isIdle, t) };
}

export const asText = (reports: Report[], t: T): string =>
  reports.map((report) => (report.file ? `${t('place', report)}: ${report.text}` : report.text)).join('\n');

// What is said of a run: why it was refused, or where it stands.
import type { ProgramKey } from '../../i18n/messages/program.js';
import type { Translator } from '../../i18n/translator.js';
import { MAX_BUSY_SECONDS } from '../../runtimes/console/clock.js';
import { type CrashReason, MAX_WRITTEN, type Wait } from '../../runtimes/console/protocol.js';
import { MAX_MEMORY } from '../../runtimes/cpp/wasm/layout.js';
import { isPython, MAX_BYTES, MAX_FILES } from '../../runtimes/source/files.js';
import { locationOf, type SourceLocation } from '../../runtimes/source/place.js';
import type { Feature, UnsupportedFeature } from '../../runtimes/source/unsupported.js';
import type { Fault } from '../structures/found.js';
import type { LaunchFailure } from './languages/language.js';
import type { RunningProgram } from './run.js';

const MAX_ERRORS = 10;

/** A sentence, and the place that it is about. */
export interface StatusMessage extends Partial<SourceLocation> {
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

const PYTHON_NEEDS = { threads: 'needsOneThread', curses: 'needsPlainConsole' } as const;

/** What is said to C's authors of threads and curses would not help in Python. */
const needKey = ({ feature, file }: UnsupportedFeature): ProgramKey =>
  isPython(file) && (feature === 'threads' || feature === 'curses') ? PYTHON_NEEDS[feature] : NEEDS[feature];

const FAULTS: Record<CrashReason['kind'], ProgramKey> = {
  index: 'faultIndex',
  container: 'faultContainer',
  outside: 'faultOutside',
  freed: 'faultFreed',
  library: 'faultOther',
  trap: 'faultOther',
  thrown: 'faultThrown',
  raised: 'faultRaised',
  null: 'faultNull',
  wild: 'faultWild',
  division: 'faultDivision',
  stack: 'faultStack',
  memory: 'faultMemory',
  disk: 'faultDisk',
  busy: 'faultBusy',
  aborted: 'faultAborted',
};

const LIMITS = { memory: MAX_MEMORY / 2 ** 20, written: MAX_WRITTEN / 2 ** 20, seconds: MAX_BUSY_SECONDS };

/** A long name in Microsoft's style may be no mistake of the author's. */
const WINDOWS_NAME =
  /(undeclared (identifier|function)|unknown type name) '(([A-Z][a-z]+){3,}[AW]?|[A-Z]+(_[A-Z]+){2,})'/;

const withCaveat = (message: string, t: T) => (WINDOWS_NAME.test(message) ? t('maybeWindows', { message }) : message);

export function failureMessages(refusal: LaunchFailure, t: T): StatusMessage[] {
  switch (refusal.kind) {
    case 'empty':
      return [{ text: t('noProgram') }];
    case 'oldBrowser':
      return [{ text: t('oldBrowser') }];
    case 'hugeGlobals':
      return [{ text: t('hugeGlobals', LIMITS) }];
    case 'unavailable':
      return [{ text: refusal.failure.describe(t.language) }];
    case 'tooLarge': {
      const { files, bytes } = refusal;
      return [
        {
          text: t('tooLarge', {
            files,
            size: Math.ceil(bytes / 1000),
            mostFiles: MAX_FILES,
            mostSize: MAX_BYTES / 1000,
          }),
        },
      ];
    }
    case 'needs':
      return refusal.needs.slice(0, MAX_ERRORS).map((need) => ({ ...need, text: t(needKey(need), need) }));
    case 'errors':
      return refusal.errors.slice(0, MAX_ERRORS).map((error) => ({ ...error, text: withCaveat(error.message, t) }));
  }
}

function sentenceFor(wait: Wait, isIdle: boolean, t: T): string {
  switch (wait.kind) {
    case 'sleep':
      return t('waitsSleep', { ms: Math.round(wait.ms) });
    case 'key':
      return t(wait.isForLine ? 'waitsLine' : 'waitsKey');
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

function sentenceAtLine({ session: { history }, player }: RunningProgram, t: T): string {
  if (history.isReturn) return t('atReturn');
  return t(player.goals.isAtBreakpoint() ? 'atBreakpoint' : 'atLine');
}

export function statusMessage(running: RunningProgram, t: T): StatusMessage {
  const { session, inspector } = running;
  const { place } = inspector;
  if (session.history.isBeforeLine) return { ...place, text: sentenceAtLine(running, t) };
  if (session.failure && !session.isInPast) return { text: session.failure.describe(t.language) };
  const { wait } = session.history.tick;
  return { ...(wait.kind === 'exit' ? undefined : place), text: sentenceFor(wait, session.isIdle, t) };
}

const BREAKS: Record<Fault['kind'], ProgramKey> = {
  overwritten: 'breakOverwritten',
  pastEnd: 'breakPastEnd',
  underflow: 'breakUnderflow',
  skipped: 'breakSkipped',
  cutOff: 'breakCutOff',
};

/** What a line has done to a structure. */
export const faultMessage = (fault: Fault, { inspector }: RunningProgram, t: T): StatusMessage => ({
  ...locationOf(fault.place, inspector.variables.files),
  text: t(BREAKS[fault.kind], fault),
});

export const asText = (reports: StatusMessage[], t: T): string =>
  reports.map((report) => (report.file ? `${t('place', report)}: ${report.text}` : report.text)).join('\n');

import type { Keeper } from './keeper.js';

type Call = 'Initialize' | 'Finish' | 'Commit' | 'GetValue' | 'SetValue' | 'GetLastError';
type Api = Record<`LMS${Call}`, (...args: string[]) => unknown>;

const MOST_SUSPEND_DATA = 4096;
const STATUS = 'cmi.core.lesson_status';

function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

function succeeds(act: () => unknown): boolean {
  try {
    act();
    return true;
  } catch {
    return false;
  }
}

/** Up the chain of frames, then up the opener's. A frame of another origin throws, and is passed over. */
function findApi(): Api | undefined {
  for (const start of [window, attempt(() => top?.opener as Window | null)]) {
    for (let frame = start; frame; frame = frame === frame.parent ? undefined : frame.parent) {
      const api = attempt(() => (frame as Window & { API?: Partial<Api> }).API);
      if (attempt(() => api?.LMSInitialize)) return api as Api;
    }
  }
  return undefined;
}

/** The SCORM 1.2 LMS that launched this page, if there is one. */
export function scormKeeper(): Keeper | undefined {
  const api = findApi();
  if (!api) return undefined;
  let isOpen = String(attempt(() => api.LMSInitialize(''))) === 'true';

  const get = (name: string) => {
    const value = isOpen ? String(api.LMSGetValue(name) ?? '') : '';
    // A failed read gives '' too, and must not pass for "nothing saved".
    if (!isOpen || (!value && Number(api.LMSGetLastError()))) throw new Error('The LMS did not answer');
    return value;
  };
  const must = (result: () => unknown) => {
    if (!isOpen || String(result()) !== 'true') throw new Error('The LMS refused');
  };
  const set = (name: string, value: string) => must(() => api.LMSSetValue(name, value));
  const commit = () => must(() => api.LMSCommit(''));
  const isFinished = () => /^(completed|passed|failed)$/.test(get(STATUS));

  // Left at "not attempted", some systems would count a lesson as done when it is merely closed.
  attempt(() => isFinished() || set(STATUS, 'incomplete'));
  attempt(() => set('cmi.core.exit', 'suspend'));
  attempt(commit);
  addEventListener('pagehide', () => {
    if (isOpen) attempt(() => api.LMSFinish(''));
    isOpen = false;
  });

  function setScore(raw: number) {
    if (raw < Number(get('cmi.core.score.raw'))) return;
    set('cmi.core.score.raw', String(raw));
    // An LMS need not know these two.
    attempt(() => set('cmi.core.score.min', '0'));
    attempt(() => set('cmi.core.score.max', '100'));
  }

  return {
    read: () => get('cmi.suspend_data'),
    write({ score, isComplete, state }) {
      const steps = [
        () => state && must(() => state.length <= MOST_SUSPEND_DATA && api.LMSSetValue('cmi.suspend_data', state)),
        () => score !== undefined && setScore(Math.round(score * 100)),
        () => isComplete && !isFinished() && set(STATUS, 'completed'),
        commit,
      ];
      // One refusal must not cost the rest.
      const outcomes = steps.map(succeeds);
      if (outcomes.includes(false)) throw new Error('The LMS did not take everything');
    },
  };
}

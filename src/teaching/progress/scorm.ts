import type { Keeper } from './keeper.js';

type Api = Record<`LMS${'Initialize' | 'Finish' | 'Commit' | 'GetValue' | 'SetValue'}`, (...args: string[]) => unknown>;

const MOST_SUSPEND_DATA = 4096;

/** Up the chain of frames, then up the opener's. A frame of another origin throws, and is passed over. */
function findApi(): Api | undefined {
  const attempt = <T>(look: () => T) => {
    try {
      return look();
    } catch {
      return undefined;
    }
  };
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
  let isOpen = String(api.LMSInitialize('')) === 'true';

  const get = (name: string) => {
    if (!isOpen) throw new Error('The LMS is closed');
    return String(api.LMSGetValue(name) ?? '');
  };
  const must = (result: () => unknown) => {
    if (!isOpen || String(result()) !== 'true') throw new Error('The LMS refused');
  };
  const set = (name: string, value: string) => must(() => api.LMSSetValue(name, value));

  if (isOpen) {
    // Left at "not attempted", some systems would count a lesson as done when it is merely closed.
    if (!/^(completed|passed|failed)$/.test(get('cmi.core.lesson_status'))) api.LMSSetValue('cmi.core.lesson_status', 'incomplete');
    api.LMSSetValue('cmi.core.exit', 'suspend');
    api.LMSCommit('');
  }
  addEventListener('pagehide', () => {
    if (isOpen) api.LMSFinish('');
    isOpen = false;
  });

  return {
    read: () => get('cmi.suspend_data'),
    write({ score, isComplete, state }) {
      const raw = Math.round((score ?? 0) * 100);
      if (score !== undefined && raw >= Number(get('cmi.core.score.raw'))) {
        set('cmi.core.score.min', '0');
        set('cmi.core.score.max', '100');
        set('cmi.core.score.raw', String(raw));
      }
      if (isComplete && get('cmi.core.lesson_status') === 'incomplete') set('cmi.core.lesson_status', 'completed');
      const fits = (state?.length ?? 0) <= MOST_SUSPEND_DATA;
      if (state && fits) set('cmi.suspend_data', state);
      must(() => api.LMSCommit(''));
      if (!fits) throw new Error('The LMS has no room');
    },
  };
}

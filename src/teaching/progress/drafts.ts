/** A lab's code, by programming language. */
export type Drafts = Record<string, string>;

const VERSION = 1;

export const formatDrafts = (drafts: Drafts): string => JSON.stringify({ v: VERSION, drafts });

/** Nothing saved gives no drafts; what is damaged, or from a later version, gives undefined. */
export function parseDrafts(saved: string | null): Drafts | undefined {
  if (saved === null) return {};
  try {
    const { v, drafts } = JSON.parse(saved) as { v: unknown; drafts: Drafts };
    const isWhole =
      v === VERSION && drafts.constructor === Object && Object.values(drafts).every((code) => typeof code === 'string');
    return isWhole ? drafts : undefined;
  } catch {
    return undefined;
  }
}

const keyOf = (lab: string) => `snake-classroom:drafts:${location.pathname.replace(/index\.html$/, '')}:${lab}`;

/** Reads a lab's drafts and saves any `changes` among them. What could not be read is never overwritten. */
export function syncDrafts(lab: string, changes?: Drafts): Drafts | 'draftUnreadable' | 'draftUnsaved' {
  try {
    const saved = parseDrafts(localStorage.getItem(keyOf(lab)));
    if (saved && changes) localStorage.setItem(keyOf(lab), formatDrafts({ ...saved, ...changes }));
    return saved ?? 'draftUnreadable';
  } catch {
    return 'draftUnsaved';
  }
}

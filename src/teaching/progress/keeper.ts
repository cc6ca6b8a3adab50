export interface Report {
  /** From 0 to 1; absent where the page has nothing that is scored. */
  score?: number;
  isComplete: boolean;
  /** Absent where what was saved could not be read, and so must be left alone. */
  state?: string;
}

/** Somewhere that keeps a page's progress. Either method throws if it is denied. */
export interface Keeper {
  read(): unknown;
  write(report: Report): void;
  /** Only where several pupils may share one record. */
  clear?(): void;
}

export function localKeeper(): Keeper {
  // The query counts, since many sites serve all their pages from one path.
  const key = `snake-classroom:progress:${location.pathname.replace(/index\.html$/, '')}${location.search}`;
  return {
    read: () => localStorage.getItem(key),
    write: ({ state }) => state && localStorage.setItem(key, state),
    clear: () => localStorage.removeItem(key),
  };
}

/** Safari throws past 100 changes in 30 seconds. A burst of this many, and then one in each gap, stays under that. */
const BURST = 20;
const GAP_MS = 400;

let allowance = BURST;
let countedAt = performance.now();
let waiting: ReturnType<typeof setTimeout> | undefined;

/** Keeps a page's state in its address, where a reload and Back find it. It adds nothing to the history. */
export function keepInAddress(address: string): void {
  clearTimeout(waiting);
  if (new URL(address, location.href).href === location.href) return;
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - countedAt) / GAP_MS);
  countedAt = now;
  if (allowance < 1) {
    waiting = setTimeout(() => keepInAddress(address), (1 - allowance) * GAP_MS);
    return;
  }
  allowance--;
  history.replaceState(null, '', address);
}

/** How this page was reached. */
export function navigationType(): NavigationTimingType {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type ?? 'navigate';
}

/** The address with these keys of its query set, or taken out where they are null. */
export function addressWith(address: string, keys: Record<string, string | null>): string {
  const url = new URL(address, location.href);
  for (const [key, value] of Object.entries(keys)) {
    if (value === null) url.searchParams.delete(key);
    else url.searchParams.set(key, value);
  }
  return url.href;
}

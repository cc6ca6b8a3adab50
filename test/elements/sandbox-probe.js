/** JavaScript that tries to reach the page, its storage and the test's own server, and gives what it has found. */
export const probeOf = (address, run) => `
  const tried = (act) => { try { act(); return 'allowed'; } catch { return 'denied'; } };
  fetch('${address}/fetch', { mode: 'no-cors' }).catch(() => {});
  import('${address}/import').catch(() => {});
  tried(() => new WebSocket('${address.replace('http', 'ws')}/socket'));
  tried(() => new EventSource('${address}/events'));
  const request = () => { const xhr = new XMLHttpRequest(); xhr.open('GET', '${address}/xhr', false); xhr.send(); };
  const found = [self.origin, typeof document, typeof parent, typeof localStorage, tried(() => indexedDB.open('x')),
    tried(request), tried(() => importScripts('${address}/script')), self.leftBehind ??= '${run}'].join(' ');
  // Any request must have time to leave.
  for (const end = performance.now() + 200; performance.now() < end; );
  found`;

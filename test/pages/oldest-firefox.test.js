import { describe, expect, it } from 'vitest';
import { BROWSER_FLOOR } from '../../scripts/build/browser-floor.js';
import { rightCode } from '../fixtures/lab/all.js';
import { SCRIPT, site, STILL } from '../support/host.js';
import { lab, pageWith } from '../support/lab.js';
import { isFullMatrix } from '../support/matrix.js';
import { openInOldestFirefox } from '../support/oldest-firefox.js';
import { serve, useBrowser } from '../support/pages.js';

/** Runs in the page. Posts the colours of each kind of thing that the widget draws. */
async function postColours() {
  const PROPERTIES = ['color', 'backgroundColor', 'borderTopColor', 'fill', 'stroke'];
  // A browser paints these in its own way.
  const NATIVE = 'input, option, dialog, dialog *, style';
  const colours = {};

  function collect(host) {
    for (const element of host.shadowRoot.querySelectorAll(`:not(${NATIVE})`)) {
      const nameOf = (each) => [each.localName, ...each.classList].join('.');
      const parent = element.parentElement ?? host;
      const style = getComputedStyle(element);
      colours[`${host.localName} ${nameOf(parent)} > ${nameOf(element)}`] = PROPERTIES.map(
        (name) => style[name],
      ).join();
      if (element.shadowRoot) collect(element);
    }
  }

  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  await Promise.all(document.getAnimations().map(({ finished }) => finished));
  collect(document.querySelector('snake-game'));
  const { userAgent } = navigator;
  await fetch('/report', { method: 'POST', body: JSON.stringify({ userAgent, colours, errors: window.errors }) });
}

const PAGE = `<script>errors = []; onerror = (message) => errors.push(message);</script>${SCRIPT}
  <snake-game ${STILL} pilot="greedy" tick="40" style="width: 1200px"></snake-game>
  <script>(${postColours})()</script>`;

/** Serves the page, has `visit` open it, and waits for its report. */
async function reportFrom(visit) {
  let report;
  const hear = (body) => {
    report = JSON.parse(body);
  };
  await visit(await site(PAGE, { routes: { '/report': hear } }));
  await expect.poll(() => report, { timeout: 50_000 }).toBeDefined();
  return report;
}

describe.runIf(isFullMatrix)(`Firefox ${BROWSER_FLOOR.firefox}`, () => {
  const open = useBrowser();

  it.each(['light', 'dark'])(
    'colours the ring, slots, pointers and panels as Chromium does: %s',
    async (colorScheme) => {
      const chromium = await reportFrom((url) => open(url, { colorScheme }));
      const firefox = await reportFrom((url) => openInOldestFirefox(url, colorScheme));

      const kinds = Object.keys(chromium.colours).join('\n');
      for (const kind of [/\.live.* > path/, /\.number\b/, /\.pk\b/, /\.kk\b/, /\.panel\b/])
        expect(kinds).toMatch(kind);
      expect(firefox.userAgent).toContain(`Firefox/${BROWSER_FLOOR.firefox}`);
      expect(firefox.errors).toEqual([]);
      expect(firefox.colours).toEqual(chromium.colours);
    },
  );

  it.each(['javascript', 'python'])('runs a lab in %s', { timeout: 120_000 }, async (language) => {
    const script = `<script type="module">
      const lab = Object.assign(document.querySelector('snake-lab'), { value: ${JSON.stringify(rightCode('queue', language))} });
      fetch('/report', { method: 'POST', body: (await lab.run()).message });
    </script>`;
    const reports = [];
    const origin = await serve({ '/lab': pageWith(lab(language) + script), '/report': (body) => reports.push(body) });
    openInOldestFirefox(`${origin}/lab`, 'light');
    await expect.poll(() => reports.length, { timeout: 110_000 }).toBe(1);
    expect(reports[0]).toContain('Your queue works');
  });
});

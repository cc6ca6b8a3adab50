import { expect } from 'chai';
import { drawn, find, mount, until } from '../support.js';

const QUEUE = '<queue-visualizer show="array"></queue-visualizer>';
const schemeOf = (page) => getComputedStyle(find(page.querySelector('queue-visualizer'), '.root')).colorScheme;

describe('theme="auto"', () => {
  for (const [style, scheme] of [
    ['color-scheme: dark', 'dark'],
    ['background: #1e2129; color: #eee', 'dark'],
    ['background: color(srgb 0.1 0.1 0.2)', 'dark'],
    ['background: oklch(0.2 0.02 260)', 'dark'],
    ['background: lab(95 0 -5)', 'light'],
    ['background: #0001', 'light'],
    ['background: #fff; color-scheme: dark', 'light'],
  ]) {
    it(`is ${scheme} on ${style}`, async () => {
      expect(schemeOf(await mount(`<div style="${style}">${QUEUE}</div>`))).to.equal(scheme);
    });
  }

  it('follows a switch, whether it changes an attribute or a style sheet', async () => {
    const page = await mount(`<div><style>[data-look='night'] { background: #111; color: #eee }</style>${QUEUE}</div>`);
    await drawn();
    page.dataset.look = 'night';
    await until(() => schemeOf(page) === 'dark');
    page.querySelector('style').remove();
    await until(() => schemeOf(page) === 'light');
  });

  it('catches up with a switch that was made while it was hidden', async () => {
    const page = await mount(`<div style="display: none">${QUEUE}</div>`);
    page.style.background = '#111';
    await drawn();
    page.style.display = '';
    await until(() => schemeOf(page) === 'dark');
  });

  it('gives way to a theme that is named', async () => {
    const page = await mount(`<div style="background: #111">${QUEUE.replace('show', 'theme="light" show')}</div>`);
    expect(schemeOf(page)).to.equal('light');
  });
});

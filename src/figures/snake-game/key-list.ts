import { html, type TemplateResult } from 'lit';
import type { Key, Say } from '../../i18n/say.js';

export function keyList(say: Say): TemplateResult {
  const shortcuts: [keys: string, ...actions: Key[]][] = [
    ['← ↑ ↓ →  W A S D', 'keysSteer'],
    [say('space'), 'play', 'pause'],
    [',  .', 'tickBack', 'tickOn'],
    ['<  >', 'stepBack', 'stepOn'],
    ['Shift + ← ↑ ↓ →', 'keysInspect'],
    ['?', 'keys'],
  ];
  const rows = shortcuts.map(
    ([keys, ...actions]) => html`<dt><kbd>${keys}</kbd></dt><dd>${actions.map((key) => say(key)).join(' / ')}</dd>`,
  );
  return html`<dl>${rows}</dl><p>${say('keysTickByTick')}</p>`;
}

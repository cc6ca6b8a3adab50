import { html, type TemplateResult } from 'lit';
import type { GameKey, Translator } from '../../i18n/translator.js';

export function keyList(say: Translator): TemplateResult {
  const shortcuts: [keys: string, ...actions: GameKey[]][] = [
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

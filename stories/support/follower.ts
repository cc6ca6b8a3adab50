import { html } from 'lit';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import type { GameOptions } from '../../src/entries/engine.js';
import { type Args, attributes, type Story } from './elements.js';

/** A panel that follows a game with `for`. A docs page shows several games at once, so each needs its own id. */
export function following(tag: string, id: string, options: GameOptions): Story {
  const panel = unsafeStatic(tag);
  const game = { id, ...options, panels: tag === 'console-screen' ? 'controls narration' : 'screen controls' };
  return {
    args: { for: id },
    render: (args: Args) => html`
      ${staticHtml`<${panel} ${attributes(args)}></${panel}>`}
      <br />
      <snake-game ${attributes(game)}></snake-game>
    `,
  };
}

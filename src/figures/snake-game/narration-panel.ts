import { html, nothing, type TemplateResult } from 'lit';
import { paragraph, type Phrase, spell } from '../../i18n/phrase.js';
import { usesTouch } from '../../ui/controllers/touch.js';
import { lettersIn } from '../../ui/views/array-diagram/lettering.js';
import { coloured } from '../../ui/views/coloured.js';
import { namesOf } from '../../ui/views/names.js';
import { classes } from '../../ui/views/widgets.js';
import type { GameView } from './game-view.js';
import { storyOf } from './story.js';

/** On a phone, a longer story is set smaller, so that the controls under it stay where they are. */
const MAX_LETTERS_AT_FULL_SIZE = 100;

/** What will really start the game: keys reach it only once it has the focus, and a first swipe may be a scroll. */
function howToStart({ frame, controls, parts, hasFocus, say }: GameView): Phrase {
  const { game, steps } = frame;
  if (steps.length > 0 || game.hasEnded || game.menu || controls.isPlaying) return [];
  if (usesTouch() && parts.controls.includes('pad')) return say.phrase('startByTap');

  const canStep = parts.panels.includes('controls') && parts.controls.includes('step');
  if (!usesTouch() && parts.panels.includes('screen')) {
    return say.phrase(hasFocus && canStep ? 'startByKey' : 'startByClick');
  }
  return canStep && parts.controls.includes('play') ? say.phrase('startByPlay') : [];
}

export function narrationPanel(scene: GameView): TemplateResult {
  const { frame, say } = scene;
  const { title, text, fault } = storyOf(frame, say);
  const names = namesOf(frame, say);
  const story = paragraph([text, howToStart(scene)]);
  const isLong = lettersIn(title + spell([...story, ...fault], names)) > MAX_LETTERS_AT_FULL_SIZE;
  return html`<p class="narration" part="narration"><span class=${classes(isLong && 'long')}>
    <b>${title}</b> ${coloured(story, names)}
    ${fault.length > 0 ? html`<b class="fault">${coloured(fault, names)}</b>` : nothing}
  </span></p>`;
}

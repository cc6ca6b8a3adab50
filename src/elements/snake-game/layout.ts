import { html, nothing, type TemplateResult } from 'lit';
import { usesTouch, type Swipe } from '../../controllers/touch.js';
import type { GameFrame } from '../../frames/frame.js';
import { paragraph, type Phrase } from '../../i18n/phrase.js';
import type { Say } from '../../i18n/say.js';
import { PANELS, type CodeLanguage, type PanelName } from '../../input/look.js';
import { MAX_TICKS } from '../../input/moves.js';
import { coloured, namesOf } from '../../views/names.js';
import { classes } from '../../views/widgets.js';
import { announcement } from './announcement.js';
import { controlBar, type Controls } from './controls.js';
import { screenPanel } from './screen-panel.js';
import { storyOf } from './story.js';

/** A console of more columns than this gets more of the width. */
const NARROW_SCREEN = 40;

/** All that the widget is drawn from. */
export interface Scene {
  frame: GameFrame;
  controls: Controls;
  panels: readonly PanelName[];
  codeLanguage: CodeLanguage;
  hasMenus: boolean;
  hasFocus: boolean;
  swipe: Swipe;
  say: Say;
}

/** What will really start the game: keys reach it only once it has the focus, and a first swipe may be a scroll. */
function howToStart({ frame, controls, panels, hasFocus, say }: Scene): Phrase {
  const { game, steps } = frame;
  if (steps.length > 0 || game.hasEnded || game.menu || controls.isPlaying) return [];
  if (!panels.includes('screen')) return panels.includes('controls') ? say.phrase('startByPlay') : [];
  if (usesTouch()) return say.phrase('startByTap');
  return say.phrase(hasFocus ? 'startByKey' : 'startByClick');
}

function narration(scene: Scene): TemplateResult {
  const { frame, say } = scene;
  const { title, text, fault } = storyOf(frame, say);
  const names = namesOf(frame, say);
  return html`<p class="note narration" part="narration"><span>
    <b>${title}</b> ${coloured(paragraph([text, howToStart(scene)]), names)}
    ${fault.length > 0 ? html`<b class="fault">${coloured(fault, names)}</b>` : nothing}
  </span></p>`;
}

/** In reading order, which is also their order on a phone. */
const PANEL_VIEWS: [PanelName, (scene: Scene) => TemplateResult][] = [
  ['screen', screenPanel],
  ['controls', ({ frame, controls, say }) => controlBar(frame.game, controls, say)],
  ['narration', narration],
  ['queue', () => html`<queue-visualizer nested part="queue"></queue-visualizer>`],
  [
    'code',
    ({ codeLanguage }) => html`<snake-code-panel nested part="code" .language=${codeLanguage}></snake-code-panel>`,
  ],
  ['deck', () => html`<deck-visualizer nested part="deck"></deck-visualizer>`],
  ['grid', () => html`<grid-visualizer nested part="grid"></grid-visualizer>`],
  ['cost', () => html`<snake-cost-panel nested part="cost"></snake-cost-panel>`],
];

/** What the style sheet needs to know, to give each panel its place. */
function frameClasses({ frame, panels }: Scene): string {
  const { settings, program } = frame.game;
  const mayExplain = settings.bug !== 'none' || settings.overflow === 'overwrite';
  return classes(
    'frame',
    ...PANELS.map((name) => panels.includes(name) && `has-${name}`),
    program.screen.cols > NARROW_SCREEN && 'broad',
    mayExplain && 'explains',
    frame.isRunning && 'running',
    frame.veil && 'veiled-panels',
  );
}

function progress({ frame, controls: { seekingTo }, say }: Scene): unknown {
  if (seekingTo === undefined) return nothing;
  const end = Math.min(seekingTo, MAX_TICKS);
  return html`<progress aria-label=${say('seeking')} max=${end} value=${frame.game.tick}></progress>`;
}

export function layout(scene: Scene): TemplateResult {
  const { frame, controls, panels, say } = scene;
  const isStill = !controls.isPlaying && controls.seekingTo === undefined;
  return html`<div class=${frameClasses(scene)} part="frame" tabindex="-1">
    ${PANEL_VIEWS.map(([name, view]) => (panels.includes(name) ? view(scene) : nothing))}
    ${progress(scene)}
    <p class="unseen" role="status">${isStill ? announcement(frame, say) : ''}</p>
  </div>`;
}

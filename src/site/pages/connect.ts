import type { SnakeGame } from '../../figures/snake-game/snake-game.js';
import { loadLanguage } from '../../i18n/registry.js';
import { navigationType } from '../address.js';
import { openFigure } from '../present/cues.js';
import { Presentation } from '../present/presentation.js';
import { TextbookSwitch } from '../textbook.js';
import { connectDemo } from './demo.js';
import { DrawingQueue } from './drawing-queue.js';
import { connectHeader } from './header.js';
import { unveilLinkedGame } from './linked-game.js';
import { offerPads } from './pads.js';
import { connectPen } from './pen.js';
import { settleOnAnchor } from './place.js';
import { applyVersion, carryVersion, connectVersions } from './versions.js';

const all = <T extends Element = HTMLElement>(selector: string) => document.querySelectorAll<T>(selector);

/** What must be settled before a figure is first drawn. */
function prepareFigures(): void {
  offerPads();
  all<HTMLFormElement>('form.versions').forEach(applyVersion);
}

/** Each of these waits until its figure is running. */
function connectFigures(): void {
  all<HTMLFormElement>('form[data-draws-on]').forEach(connectPen);
  all('[data-opening-cues]').forEach(openFigure);
}

function connectPageItself(): void {
  new TextbookSwitch((isNewText) => {
    if (!isNewText) return;
    prepareFigures();
    connectFigures();
  });
  all('header.site').forEach(connectHeader);
  all<HTMLFormElement>('form.versions').forEach(connectVersions);
  if (document.body.classList.contains('notes')) carryVersion();
  prepareFigures();
  unveilLinkedGame();
  addEventListener('hashchange', unveilLinkedGame);
  all<SnakeGame>('[data-demo]').forEach(connectDemo);
}

/** Whether the reader begins at the top. Anywhere else, her place depends on the size of every figure above it. */
const opensAtTop = () =>
  navigationType() === 'navigate' && !location.hash && !new URLSearchParams(location.search).has('present');

/** `imports` has a function that imports each stage, by the name of its file. */
export async function connectPage(imports: Record<string, () => Promise<unknown>>): Promise<void> {
  connectPageItself();
  const { lang, dataset } = document.documentElement;
  const stages = dataset.stages?.match(/\S+/g);
  if (!stages) return;

  const queue = new DrawingQueue(all('.figure > :not(:defined, [hidden])'));
  connectFigures();
  for (const type of ['beforeprint', 'hashchange']) addEventListener(type, () => queue.drawAll());
  await loadLanguage(lang);
  const isGradual = opensAtTop();
  for (const stage of isGradual ? stages : stages.slice(-1)) {
    await imports[`./${stage}.ts`]?.();
    if (isGradual) void queue.drawInTurn();
    else queue.drawAll();
  }
  if (document.querySelector('nav.examples')) (await import('./program-page.js')).connectProgramPage();
  all('nav.remote').forEach((remote) => new Presentation(remote, () => queue.drawAll()));
  settleOnAnchor();
}

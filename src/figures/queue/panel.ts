import { html, nothing, type TemplateResult } from 'lit';
import { isLinear, isRing } from '../../core/structures/queue.js';
import { hasStep } from '../../core/structures/steps.js';
import { paragraph } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import { coloured, titleOf } from '../../ui/views/names.js';
import { narrate } from '../../ui/views/narration.js';
import { classes } from '../../ui/views/widgets.js';
import { anchorsOf, storedBox } from './diagram.js';
import { facts, fullness } from './facts.js';
import type { QueueView } from './slots.js';
import { table } from './table.js';

export type Shape = 'ring' | 'bend' | 'array';

/** The pieces of the panel that depend on more than the frame. */
export interface Pieces {
  gauge: Element;
  picture(shape: Shape, isList: boolean): unknown;
  /** Words stay as they are while the pictures move, so they are drawn through this. */
  still(draw: () => unknown): unknown;
  controls: unknown[];
  tools: unknown;
  extras: unknown;
  tellsStory: boolean;
  cursor?: number;
}

/** What has no ring is shown as its array, whichever shape was asked for. */
function shapesOf({ frame, show }: QueueView): Shape[] {
  const shapes = (['ring', 'bend', 'array'] as const).filter((shape) => show.includes(shape));
  return (isRing(frame.queue) && !isLinear(frame.queue)) || shapes.length === 0 ? shapes : ['array'];
}

const heading = (view: QueueView, tools: unknown, say: Translator) => html`<div class="heading">
  <b>${say(titleOf(view.frame.queue))}</b><span class="muted">${fullness(view, say)}</span>${tools}
</div>`;

/** A game makes its own announcements. */
function story({ frame, names }: QueueView, say: Translator): TemplateResult {
  const opening = frame.kind === 'game' ? 'opening' : 'queueMoves';
  const sentences = frame.steps.length > 0 ? narrate(frame, say) : say.phrase(opening);
  return html`<p class="story" role=${frame.kind === 'game' ? nothing : 'status'}>${coloured(sentences, names)}</p>`;
}

const ACTION_BUTTONS = ['buttons', 'enqueue', 'dequeue'] as const;

/** With no narration, a button that is refused would seem broken. The line keeps its room, so that no button moves. */
function refusal({ frame, names, show }: QueueView, say: Translator): unknown {
  const { queue, steps, allSteps } = frame;
  if (frame.kind !== 'standalone' || !ACTION_BUTTONS.some((word) => show.includes(word))) return nothing;
  const isFull = hasStep(steps, 'queue.full') && !hasStep(allSteps, 'queue.write');
  const told = isFull || hasStep(steps, 'queue.empty') ? narrate(frame, say) : [];
  const reason = isFull && queue.convention?.fullTest === 'spare' ? say.phrase('staysSpare') : [];
  return html`<p class="refusal" role="status">${coloured(paragraph([told, reason]), names)}</p>`;
}

/** As much of the queue as its `show` lists. */
export function panel(view: QueueView, pieces: Pieces, say: Translator): TemplateResult {
  const { gauge, still, tools, tellsStory, cursor } = pieces;
  const shapes = shapesOf(view);
  const hasFormulas = view.show.includes('formulas');
  // The last picture is the list that the keyboard and a screen reader explore.
  const picture = (shape: Shape) => (shapes.includes(shape) ? pieces.picture(shape, shape === shapes.at(-1)) : nothing);
  const top = html`<div class="top">${picture('ring')}${hasFormulas ? still(() => facts(view, say)) : nothing}</div>`;
  // With no heading to stand in, the tools come last.
  const controls = [...pieces.controls, hasFormulas ? nothing : tools].filter((control) => control !== nothing);
  const look = classes('panel', ...shapes.map((shape) => `has-${shape}`), hasFormulas && 'has-formulas');

  return html`<div class=${look} part="panel">
    ${gauge}
    ${hasFormulas ? still(() => heading(view, tools, say)) : nothing}
    ${hasFormulas || shapes.includes('ring') ? top : nothing}
    ${picture('bend')}
    ${picture('array')}
    ${hasFormulas ? nothing : storedBox(view, say)}
    ${tellsStory && view.show.includes('narration') ? still(() => story(view, say)) : still(() => refusal(view, say))}
    <div class="row foot">${controls.length > 0 ? html`<div class="row controls">${controls}</div>` : nothing}${pieces.extras}</div>
    ${view.frame.isRunning ? nothing : still(() => table(view, anchorsOf(view, cursor), say))}
  </div>`;
}

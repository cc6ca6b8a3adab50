import { html, nothing, type TemplateResult } from 'lit';
import { hasStep } from '../../core/structures/steps.js';
import { readIn, writeIn } from '../../core/structures/structure.js';
import { paragraph } from '../../i18n/phrase.js';
import { haltedOperation } from '../../ui/frames/operation.js';
import { coloured } from '../../ui/views/coloured.js';
import { titleOf } from '../../ui/views/names.js';
import { narrate } from '../../ui/views/narration.js';
import { classes } from '../../ui/views/widgets.js';
import type { Drawing, Figure } from './figure.js';

/** The pieces of the panel that depend on more than the frame. */
export interface Pieces {
  gauge: Element;
  /** Words stay as they are while the pictures move, so they are drawn through this. */
  still(draw: () => unknown): unknown;
  controls: unknown[];
  tools: unknown;
  extras: unknown;
  tellsStory: boolean;
}

/** Once an operation is past its first test, how full it is has no one answer until it ends. */
function standing({ frame, say }: Drawing, figure: Figure): unknown {
  const operation = haltedOperation(frame);
  if (!operation || operation.last.label === 'queue.full') return figure.fullness();
  const { name } = operation;
  return say(name === 'enqueue' || name === 'dequeue' ? `${name}Halted` : 'operationHalted');
}

const nameOf = ({ frame }: Drawing) =>
  frame.kind === 'found' ? html` <code translate="no">${frame.words.name}</code>` : nothing;

const heading = (drawing: Drawing, figure: Figure, tools: unknown) => html`<div class="heading">
  <b>${drawing.say(titleOf(drawing.frame.queue))}${nameOf(drawing)}</b><span class="muted">${standing(drawing, figure)}</span>${tools}
</div>`;

/** A game makes its own announcements. */
function story({ frame, names, say }: Drawing, figure: Figure): TemplateResult {
  const opening = frame.kind === 'game' ? 'opening' : figure.opening;
  const sentences = frame.steps.length > 0 ? narrate(frame, say) : say.phrase(opening);
  return html`<p class="story" role=${frame.kind === 'game' ? nothing : 'status'}>${coloured(sentences, names)}</p>`;
}

const ACTION_BUTTONS = ['buttons', 'enqueue', 'dequeue', 'push', 'pop'] as const;

/** With no narration, a button that is refused would seem broken. The line keeps its room, so that no button moves. */
function refusal({ frame, names, show, say }: Drawing): unknown {
  const { queue, steps, allSteps } = frame;
  if (frame.kind !== 'standalone' || !ACTION_BUTTONS.some((word) => show.includes(word))) return nothing;
  const isStopped = (['queue.full', 'queue.empty', 'list.range'] as const).some((label) => hasStep(steps, label));
  const isRefused = isStopped && !writeIn(allSteps) && !readIn(allSteps);
  const hasSpare = isRefused && hasStep(steps, 'queue.full') && queue.convention?.fullTest === 'spare';
  const told = [isRefused ? narrate(frame, say) : [], hasSpare ? say.phrase('staysSpare') : []];
  return html`<p class="refusal" role="status">${coloured(paragraph(told), names)}</p>`;
}

/** As much of a structure as its `show` lists. */
export function panel(drawing: Drawing, figure: Figure, pieces: Pieces): TemplateResult {
  const { frame, show } = drawing;
  const { gauge, still, tools, tellsStory } = pieces;
  const hasFormulas = show.includes('formulas');
  const top = html`<div class="top">${figure.beside}${hasFormulas ? still(figure.facts) : nothing}</div>`;
  // With no heading to stand in, the tools come last.
  const controls = [...pieces.controls, hasFormulas ? nothing : tools].filter((control) => control !== nothing);

  return html`<div class=${classes('panel', figure.look, hasFormulas && 'has-formulas')} part="panel">
    ${gauge}
    ${hasFormulas ? still(() => heading(drawing, figure, tools)) : nothing}
    ${hasFormulas || figure.beside ? top : nothing}
    ${figure.pictures}
    ${hasFormulas ? nothing : figure.variables}
    ${tellsStory && show.includes('narration') ? still(() => story(drawing, figure)) : still(() => refusal(drawing))}
    <div class="row foot">${controls.length > 0 ? html`<div class="row controls">${controls}</div>` : nothing}${pieces.extras}</div>
    ${frame.isRunning ? nothing : still(figure.table)}
  </div>`;
}

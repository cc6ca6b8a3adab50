// The pictures of a program's structures, and what a line has done to break one.
import '../../../figures/queue/queue-visualizer.js';
import { html, nothing, type TemplateResult } from 'lit';
import { provide } from '../../../ui/controllers/provider.js';
import type { Fault } from '../../structures/found.js';
import type { Pictures } from '../pictures.js';
import type { RunningProgram } from '../run.js';
import { faultMessage } from '../status-messages.js';
import { chooser } from './chooser.js';
import { type MessageContext, messageView } from './messages.js';

export class StructuresPanel {
  #isChoosing = false;

  constructor(
    private pictures: Pictures,
    private onChange: () => void,
  ) {}

  view(running: RunningProgram, mayChoose: boolean, context: MessageContext): TemplateResult {
    const { pictures } = this;
    const { t } = context;
    const { all, trouble } = pictures.of(running);
    // Its link goes to the moment as well as to the line.
    const faultView = (fault: Fault) => {
      const goTo = () => running.player.jump((history) => history.seekTime(fault.time - 1));
      return html`<div class="verdict failed">${messageView(faultMessage(fault, running, t), { t, goTo })}</div>`;
    };
    const toggle = ({ target }: { target: HTMLDetailsElement }) => {
      this.#isChoosing = target.open;
      this.onChange();
    };
    const lists = () =>
      chooser(running.inspector.scan, pictures.choiceFor(running), (choice) => pictures.choose(choice), t);
    const choice = html`<details @toggle=${toggle}><summary class="muted">${t('choose')}</summary>${this.#isChoosing ? lists() : nothing}</details>`;
    const note = trouble ? t(trouble.key, trouble) : t(all.length > 0 ? 'clickSlot' : 'nothingFound');

    return html`<section class="structures" aria-label=${t('structures')}>
      <div class="breaks" role="status">${all.map(({ fault }) => (fault ? faultView(fault) : nothing))}</div>
      ${pictures
        .framesOf(running, t.language)
        .map((frame) => html`<div ${provide(frame)}><queue-visualizer nested></queue-visualizer></div>`)}
      <p class="hint muted">${note}</p>
      ${mayChoose ? choice : nothing}
    </section>`;
  }
}

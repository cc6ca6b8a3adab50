// The stepper that opens below a lab, on a call that has gone wrong.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { LabKey } from '../../i18n/messages/lab.js';
import type { Translator } from '../../i18n/translator.js';
import type { Host } from '../../ui/controllers/connection.js';
import { button } from '../../ui/views/widgets.js';
import type { Replay } from './replay/replay.js';

export class CallStepper {
  #replay?: Replay;

  constructor(private host: Host) {}

  /** It stays while she edits her code beside it, and goes with the next run. */
  close(): void {
    this.#replay = undefined;
    this.host.requestUpdate();
  }

  async open(replay: Replay): Promise<void> {
    const { host } = this;
    await import('../console-program/console-program.js');
    this.#replay = replay;
    host.requestUpdate();
    await host.updateComplete;
    const section = host.renderRoot.querySelector<HTMLElement>('.stepper');
    const program = section?.querySelector('console-program');
    const show = () => section?.isConnected && section.scrollIntoView({ block: 'nearest' });
    section?.focus({ preventScroll: true });
    show();
    await program?.openAt(replay);
    // From the line that makes the call, into it.
    if (replay.call) await program?.stepLine(1);
    await program?.updateComplete;
    show();
  }

  view(assets: string | undefined, say: Translator, t: Translator<LabKey>): unknown {
    const replay = this.#replay;
    if (!replay) return nothing;
    const close = () => {
      this.close();
      this.host.renderRoot.querySelector<HTMLElement>('.writing .main')?.focus();
    };
    const title = t(replay.call ? 'stepCall' : 'stepCode');
    return keyed(
      replay,
      html`<section class="stepper" tabindex="-1" aria-label=${title}>
        <div class="heading">
          <span><b>${title}</b> <code translate="no">${replay.call}</code></span>${button(say('close'), close)}
        </div>
        <console-program nested assets=${assets ?? nothing}></console-program>
      </section>`,
    );
  }
}

import { html, nothing } from 'lit';

/** A bar, for as long as something has a `share`, from 0 to 1. */
export function loadingBar(label: string, share: number | undefined): unknown {
  if (share === undefined) return nothing;
  return html`<label class="loading muted">${label}<progress .value=${share}></progress></label>`;
}

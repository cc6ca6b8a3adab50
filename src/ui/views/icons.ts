import { html, type TemplateResult } from 'lit';

// Drawn, because fonts disagree on whether symbols such as ▶ are emoji.
export const ICON_PATHS = {
  play: 'M4 2v12l9-6z',
  pause: 'M5 2v12M11 2v12',
  restart: 'M2 2v4h4M2.5 6a6 6 0 1 1 .3 5',
  back: 'M3 3v10M13 3v10L7 8z',
  on: 'M13 3v10M3 3v10l6-5z',
  toStart: 'M2 3v10M9 4v8L4.5 8zM14.5 4v8L10 8z',
  over: 'M2 9a6 6 0 0 1 11.5-2M14 3v4h-4M7.5 13h1',
  overBack: 'M14 9A6 6 0 0 0 2.5 7M2 3v4h4M7.5 13h1',
  up: 'M8 14V2M3 7l5-5 5 5',
  down: 'M8 2v12M3 9l5 5 5-5',
  left: 'M14 8H2M7 3L2 8l5 5',
  right: 'M2 8h12M9 3l5 5-5 5',
  fullScreen: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
  more: 'M2 8h1M7.5 8h1M13 8h1',
  save: 'M8 2v8M4 6l4 4 4-4M2 14h12',
  follow: 'M10 10l4 4M2 6.5a4.5 4.5 0 1 0 0-.1',
};

export type IconName = keyof typeof ICON_PATHS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICON_PATHS[name]} /></svg>`;

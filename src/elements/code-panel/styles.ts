import { css } from 'lit';

export const codeStyles = css`
  .code { height: 38em; }
  .code .row > * { flex: 1 1 auto; }
  .listing { position: relative; flex: 1; min-height: 0; overflow: auto; font-size: 0.9em; border-block: 1px solid var(--line); }
  /* Never wrapped: in Python, indentation has a meaning. */
  .listing div { min-height: 1.3em; min-width: max-content; padding-left: 0.2em; white-space: pre; border-left: 0.35em solid transparent; }
  .listing .ran { border-color: var(--muted); }
  .listing .current { border-color: var(--text); background: var(--note); outline: 2px solid var(--text); outline-offset: -2px; }
  .faulty { color: var(--alarm); }
  .faulty::after { content: ' ✗'; font-weight: 700; }
  .keyword { font-weight: 700; }
  .values { min-height: 2.6em; }
  .code .note { font-size: 0.9em; }
  .cost table { height: 100%; table-layout: fixed; width: 100%; border-collapse: collapse; text-align: right; }
  .cost th:first-child { width: 44%; text-align: left; }
  .cost tbody th { font-weight: 400; }
  .cost tbody tr { border-top: 1px solid var(--line); }
  @media (forced-colors: active) { .listing div:not(.ran, .current) { border-color: Canvas; } }

  @container (width >= 760px) {
    .frame > .cost { order: 3; flex-basis: 30%; }
    .frame > .code { order: 4; flex-basis: 58%; }
  }
  /* With room to spare, the code stands beside everything else. */
  @container (width >= 1150px) {
    .frame.has-code:is(.has-screen, .has-queue) { min-height: 36em; padding-right: 31%; align-content: start; font-size: clamp(14px, min(1.15cqw, 2.05vh), 40px); }
    :is(.has-screen, .has-queue) > .code { position: absolute; inset: 0.45em 0.45em 0.45em 69.5%; height: auto; max-height: max(35em, 96vh); }
  }
`;

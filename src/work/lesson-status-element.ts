import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { progressMessages } from '../i18n/messages/progress.js';
import { define } from '../ui/elements/define.js';
import { KitElement } from '../ui/elements/kit-element.js';
import { theme } from '../ui/styles/theme.js';
import { classes } from '../ui/views/widgets.js';
import { lessonLinked } from './lesson.js';
import { pageProgress } from './progress.js';
import { standingText } from './status-text.js';
import { watchProgress } from './watch.js';
import { isFinished, type Item, itemsOf, marksByQuestion, type Work } from './work.js';

const styles = css`
  .bar {
    display: flex;
    gap: 2px;
    height: 0.45em;
    margin-bottom: 0.3em;
    overflow: hidden;
    border-radius: 0.3em;
  }
  .bar span {
    flex: 1;
    background: var(--line);
  }
  .bar .right {
    background: var(--right);
  }
  .bar .wrong {
    background: var(--alarm);
  }
  p {
    font-size: 0.9em;
  }
`;

/** A piece of the bar for each question and each lab. */
function piecesOf({ name, worths }: Item, { entries }: Work): TemplateResult[] {
  const answered = marksByQuestion(entries.get(name)?.marks ?? '', worths);
  return worths.map((_, place) => {
    const marks = answered[place];
    return html`<span class=${classes(marks && (marks.includes('0') ? 'wrong' : 'right'))}></span>`;
  });
}

/** How the pupil stands in another lesson, for its card on the site's first page. Its tag is not public. */
class SnakeStanding extends KitElement {
  static override styles = [theme, styles];

  @property() href = '';

  constructor() {
    super();
    watchProgress(this);
  }

  protected override render(): TemplateResult {
    const { store, pupil, isLoaded } = pageProgress();
    const { work } = store.read(pupil.id, lessonLinked(this.href));
    const pieces = itemsOf(work)
      .filter(({ kind }) => kind !== 'practice')
      .flatMap((item) => piecesOf(item, work));
    // A blank line keeps the card's height.
    const text = isLoaded ? standingText(work, progressMessages(this.say.language)) : '\u00a0';
    return this
      .themed(html`<div class="bar" aria-hidden="true">${pieces.length > 0 ? pieces : html`<span></span>`}</div>
      <p class="muted">${isFinished(work) ? `✓ ${text}` : text}</p>`);
  }
}

define('snake-standing', SnakeStanding);

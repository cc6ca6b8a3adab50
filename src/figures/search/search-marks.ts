import { nothing, ReactiveElement, render } from 'lit';
import { property } from 'lit/decorators.js';
import { lendStyles } from '../../ui/controllers/lent-styles.js';
import type { GameFrame } from '../../ui/frames/frame.js';
import { boardPicture } from './board-picture.js';
import { showsSearch, stageIn } from './stage.js';
import { markStyles } from './styles/marks.js';

/**
 * The pilot's search on a console's board. The console draws this tag whether it is defined or not. It has no shadow
 * root, and draws as soon as it is given a frame, so that a saved picture of the console has it too.
 */
export class SearchMarks extends ReactiveElement {
  constructor() {
    super();
    lendStyles(this, markStyles);
  }

  @property({ attribute: false })
  set frame(frame: GameFrame | undefined) {
    render(frame && showsSearch(frame) ? boardPicture(stageIn(frame), frame.game.program) : nothing, this);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

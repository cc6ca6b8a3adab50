import { originOf } from '../../ui/controllers/events.js';

/**
 * A control that was used by mouse or finger hands the keyboard back to the board. Left with the focus, a button would
 * take the next Space, and a list or a slider the next arrow. A control that was reached by keyboard keeps the focus.
 */
export function returnFocusAfterPointer(host: HTMLElement, focusBoard: () => void): void {
  let usedPointer = false;
  const releaseIfIn = (controls: string) => (event: Event) => {
    const control = originOf(event)?.closest(controls);
    if (!control || control.closest('dialog')) return;
    // A menu's button is gone once it has been pressed, however that was done.
    if (usedPointer || control.closest('.choices')) focusBoard();
  };

  // While capturing, so that a dialog which the click opens gives the focus back to the board.
  const early = { capture: true };
  for (const type of ['pointerdown', 'keydown']) {
    const note = () => {
      usedPointer = type === 'pointerdown';
    };
    host.addEventListener(type, note, early);
  }
  host.addEventListener('click', releaseIfIn('button:not(.toggle), input'), early);
  host.addEventListener('input', releaseIfIn('select'));
}

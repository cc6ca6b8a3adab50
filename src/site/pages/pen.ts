import { present } from '../../core/structures/checked.js';
import type { ConsoleScreen } from '../../figures/console-screen/console-screen.js';

/** A form with the fields x, y, text, foreground and background, which writes on the screen that it names. */
export async function connectPen(form: HTMLFormElement): Promise<void> {
  const screen = present(document.querySelector<ConsoleScreen>(`#${CSS.escape(form.dataset.drawsOn ?? '')}`));
  const output = present(form.querySelector('output'));
  await customElements.whenDefined('console-screen');
  screen.clear(0x17);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const fields = new FormData(form);
    const number = (name: string) => Number(fields.get(name));
    const [x, y] = [number('x'), number('y')];
    const [foreground, background] = [number('foreground'), number('background')];
    const text = String(fields.get('text'));
    const attr = background * 16 + foreground;
    screen.write(x, y, text, attr);
    output.value = `write(${x}, ${y}, ${JSON.stringify(text)}, ${background} × 16 + ${foreground} = ${attr})`;
  });
}

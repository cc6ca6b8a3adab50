import type { ConsoleScreen } from '../index.js';

/** A form with the fields x, y, text, foreground and background, which writes on the screen that it names. */
export function connectPen(form: HTMLFormElement): void {
  const screen = document.getElementById(form.dataset.drawsOn!) as ConsoleScreen;
  screen.clear(0x17);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const fields = new FormData(form);
    const [x, y, foreground, background] = ['x', 'y', 'foreground', 'background'].map((name) =>
      Number(fields.get(name)),
    );
    const text = String(fields.get('text'));
    const attr = background! * 16 + foreground!;
    screen.write(x!, y!, text, attr);
    form.querySelector('output')!.value =
      `write(${x}, ${y}, ${JSON.stringify(text)}, ${background} × 16 + ${foreground} = ${attr})`;
  });
}

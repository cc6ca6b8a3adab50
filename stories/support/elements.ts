import type { StoryObj } from '@storybook/web-components-vite';
import { ref } from 'lit/directives/ref.js';
import { userEvent, within } from 'storybook/test';
import { present } from '../../src/core/structures/checked.js';

export type Args = Record<string, unknown>;
export type Story = StoryObj<Args>;

/**
 * Gives an element the args that are set, as attributes, and no others: an option without effect is an error even
 * at its default. The element itself stays, so a new `tick` seeks.
 */
export const attributes = (args: Args) =>
  ref((element) => {
    if (!element) return;
    const isSet = (name: string) => args[name] === 0 || Boolean(args[name]);
    for (const name of element.getAttributeNames()) if (!isSet(name)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(args)) {
      if (isSet(name)) element.setAttribute(name, value === true ? '' : String(value));
    }
  });

export const choice = (options: readonly string[]) => ({
  control: { type: 'select' as const },
  options,
  table: { type: { summary: options.join(' | ') } },
});

export const number = (min: number, max: number) => ({
  control: { type: 'number' as const, min, max, step: 1 },
  type: { name: 'number' as const },
  table: { type: { summary: `${min} to ${max}` } },
});

export const toggle = { control: { type: 'boolean' as const }, type: { name: 'boolean' as const } };
export const theme = choice(['auto', 'light', 'dark']);

/** For stories whose captions tell what their play functions leave on show. A docs page does not run those unless asked. */
export const playedInDocs = { docs: { story: { autoplay: true } } };

type Rendered = HTMLElement & { updateComplete?: Promise<unknown> };

/** One of an element's CSS parts, once both have rendered. */
export async function partOf(element: Rendered, name: string): Promise<HTMLElement> {
  await element.updateComplete;
  const part = present(present(element.shadowRoot).querySelector<Rendered>(`[part~="${name}"]`));
  await part.updateComplete;
  return part;
}

/** What is in a part, or in the panel that the part is. */
export async function insideOf(element: Rendered, name: string): Promise<HTMLElement> {
  const part = await partOf(element, name);
  return part.shadowRoot?.querySelector<HTMLElement>('.root') ?? part;
}

export async function textOf(element: Rendered, name: string): Promise<string> {
  return (await insideOf(element, name)).textContent.replace(/\s+/g, ' ').trim();
}

export async function press(element: Rendered, part: string, name: string): Promise<void> {
  await userEvent.click(within(await insideOf(element, part)).getByRole('button', { name }));
}

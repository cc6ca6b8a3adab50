import { expect, userEvent, within } from 'storybook/test';
import { present } from '../../src/core/structures/checked.js';
import { partOf, type Story } from './elements.js';

/** The buttons that step by line are in the code panel, which has a shadow root of its own. */
async function buttonIn(structure: HTMLElement, name: string): Promise<HTMLElement> {
  const panel = await partOf(structure, 'panel');
  const code = panel.querySelector('snake-code-panel')?.shadowRoot?.querySelector<HTMLElement>('.root');
  return within(name.startsWith('Line') ? present(code) : panel).getByRole('button', { name });
}

/** Presses each button in turn, and expects those items after it. */
export const stepping =
  (
    tag: 'queue-visualizer' | 'stack-visualizer' | 'list-visualizer',
    ...presses: [button: string, items: string][]
  ): Story['play'] =>
  async ({ canvasElement, step }) => {
    const structure = present(canvasElement.querySelector(tag));
    for (const [button, items] of presses) {
      await step(`${button}: ${items}`, async () => {
        await userEvent.click(await buttonIn(structure, button));
        await expect(structure.toArray().join(' ')).toBe(items);
      });
    }
  };

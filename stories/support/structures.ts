import { expect } from 'storybook/test';
import { present } from '../../src/core/structures/checked.js';
import { press, type Story } from './elements.js';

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
        await press(structure, button.startsWith('Line') ? 'code' : 'panel', button);
        await expect(structure.toArray().join(' ')).toBe(items);
      });
    }
  };

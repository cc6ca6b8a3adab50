// The full matrix runs after Storybook has been built.
import { describe, expect, it } from 'vitest';
import { isFullMatrix } from '../support/matrix.js';
import { serve, useBrowser } from '../support/pages.js';

describe.runIf(isFullMatrix)('the built Storybook', { timeout: 90_000 }, () => {
  const open = useBrowser();
  const visit = async (address) => (await open(`${await serve()}/storybook-static/${address}`)).page;

  it('opens on a story with controls, which still passes when it is rerun at another tick', async () => {
    const page = await visit('');
    const narration = page.frameLocator('#storybook-preview-iframe').locator('[part=narration]');
    await narration.getByText('Tick 6.').waitFor();
    await page.locator('#control-tick').fill('3');
    await narration.getByText('Tick 3.').waitFor();

    await page.getByRole('tab', { name: /Interactions/ }).click();
    await page.getByRole('button', { name: /Rerun/ }).first().click();
    await page.getByText('Tick 1: the head moves').waitFor({ state: 'detached' });
    await expect.poll(() => page.getByText(/^(pass|fail)$/i).innerText(), { timeout: 20_000 }).toBe('PASS');
  });

  it('passes the story that shares a game in the toolbar’s theme', async () => {
    const page = await visit('?path=/story/elements-snake-game--sharing&globals=theme:dark');
    await page.getByRole('tab', { name: /Interactions/ }).click();
    await expect.poll(() => page.getByText(/^(pass|fail)$/i).innerText(), { timeout: 60_000 }).toBe('PASS');
  });

  it.each([
    ['debugger', 'slot = 15, item = '],
    ['elements-snake-lab', 'That is the second item in line'],
  ])('shows on the docs page of %s what its captions tell', async (id, words) => {
    const page = await visit(`iframe.html?viewMode=docs&id=${id}--docs`);
    await expect.poll(() => page.getByText(words).count(), { timeout: 60_000 }).toBeGreaterThan(0);
  });
});

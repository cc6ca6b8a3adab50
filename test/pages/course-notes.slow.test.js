// The Markdown recipes of docs/embedding.md, through real processors.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { valueOf } from '../support/lab.js';
import { root, serve, useBrowser } from '../support/pages.js';

const open = useBrowser();
const manual = readFileSync(join(root, 'docs/embedding.md'), 'utf8');
const recipeUnder = (heading) => /^````markdown\n([^]*?)^````/m.exec(manual.split(`# ${heading}\n`)[1])[1];
const hasPandoc = !!process.env.NEEDS_COMPILERS || spawnSync('pandoc', ['--version']).status === 0;

async function checkNotes(heading, render) {
  const recipe = recipeUnder(heading);
  const origin = await serve({ '/dist/notes.html': render(`${recipe}\nThis comes last.\n`) });
  const { page, problems } = await open(`${origin}/dist/notes.html`);
  await page.getByRole('button', { name: 'Dequeue' }).click();
  expect(await page.locator('queue-visualizer').evaluate((queue) => queue.toArray())).toEqual(['C']);
  expect(await valueOf(page)).toBe(/```python\n([^]*?)```/.exec(recipe)[1]);
  expect(
    await page.getByRole('combobox', { name: 'Programming language' }).locator(':checked').textContent(),
  ).toContain('Python');
  expect(await page.getByText('This comes last.').isVisible()).toBe(true);
  expect(problems).toEqual([]);
}

test('markdown-it keeps the figure, the lab’s code and the rest of the page', () =>
  checkNotes('Course notes in Markdown', (text) => `<!doctype html>${new MarkdownIt({ html: true }).render(text)}`));

test.runIf(hasPandoc)('so does pandoc', () =>
  checkNotes('Quarto and pandoc', (input) => execFileSync('pandoc', ['--standalone'], { input, encoding: 'utf8' })),
);

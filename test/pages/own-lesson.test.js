// A teacher writes a lesson of her own, with the site open beside her editor.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../scripts/site/serve.js';
import { writeFolder } from '../../scripts/site/write.js';
import { useBrowser } from '../support/pages.js';
import { builderWith, folderWith } from '../support/site.js';

const open = useBrowser();

const NAME = '9 C# & “Schlange” 100%';
const lessonSaying = (words) => `---\nlang: de\n---\n# Schlange <3\n\n${words}\n\n![Bild](mein%20Bild.svg)\n`;

test('her lesson has a card, a page with its picture and a package; and the page follows her edits', async () => {
  const lessons = folderWith({
    [`${NAME}.MD`]: lessonSaying('Erst'),
    'mein Bild.svg': readFileSync('src/site/pages/card.svg'),
  });
  const site = folderWith({});
  const build = await builderWith({ lessons });
  const rebuild = async () => {
    writeFolder(site, (await build()).files);
    return true;
  };
  await rebuild();
  const { address, close } = await serve({ site, lessons, port: 0, rebuild });
  onTestFinished(close);

  const { page, problems } = await open(`${address}pl/`);
  await page.getByRole('link', { name: 'Schlange <3' }).click();
  await page.getByRole('img', { name: 'Bild' }).evaluate((picture) => picture.decode());
  expect(await page.locator('html').getAttribute('lang')).toBe('de');
  expect(Object.keys(unzipSync(readFileSync(join(site, `scorm/${NAME}.zip`))))).toContain('mein Bild.svg');

  // The page may still be connecting when the first edit is saved.
  const isShown = () => {
    writeFileSync(join(lessons, `${NAME}.MD`), lessonSaying('Dann'));
    return page.getByText('Dann').isVisible();
  };
  await expect.poll(isShown, { interval: 2000, timeout: 30_000 }).toBe(true);
  expect(problems).toEqual([]);
});

test('her worksheet, which has no translation, links to no other page', async () => {
  const build = await builderWith({
    lessons: folderWith({ '1-own.md': '# Own\n\nText.\n\n# Worksheet\n\n1. Why?\n' }),
  });
  const { files } = await build();
  expect(files['1-own-worksheet.html'].match(/[^"]+\.html(?=")/g)).toEqual(['1-own-worksheet.html']);
});

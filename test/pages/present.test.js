// A lesson on a projector, driven by a clicker.
import { expect, test } from 'vitest';
import { sample } from '../support/matrix.js';
import { useBrowser } from '../support/pages.js';
import { builtSite } from '../support/site.js';

const open = useBrowser();
const { files, onDisk } = builtSite();
const PROJECTOR = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' };

const shownOn = (page) => page.locator('.scene:visible').evaluateAll((scenes) => scenes.map(({ id }) => id));

async function click(page, key, times = 1) {
  for (let press = 0; press < times; press++) await page.keyboard.press(key);
}

test('a clicker works the figure, shows the answer and moves on; and goes back the same way', async () => {
  const { page, problems } = await open(onDisk('3-circular-queue.html'), PROJECTOR);
  const pointers = () => page.locator('#first').evaluate(({ pk, kk }) => [pk, kk]);
  const answer = page.getByText('A is in the array, but not in the queue');
  await page.getByRole('button', { name: 'Present' }).click();
  await click(page, 'PageDown', 6);
  await expect.poll(() => shownOn(page)).toEqual(['at-2']);

  await click(page, 'ArrowRight', 3);
  await expect.poll(pointers).toEqual([2, 4]);
  expect(await answer.isVisible()).toBe(false);
  await click(page, 'PageDown');
  await answer.waitFor();

  await click(page, 'PageUp', 2);
  await expect.poll(pointers).toEqual([1, 4]);
  expect(await answer.isVisible()).toBe(false);

  await page.reload();
  await expect.poll(() => shownOn(page)).toEqual(['at-2']);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Lessons' }).waitFor();
  expect([page.url(), problems]).toEqual([`${onDisk('3-circular-queue.html')}#at-2`, []]);
});

/** Runs in the page. Counts each button that is pressed from now on. */
function notePresses() {
  window.pressed = 0;
  const note = ({ target }) => {
    if (target.closest('[data-cues]')) window.pressed++;
  };
  addEventListener('click', note, { capture: true });
}

const lessons = Object.keys(files).filter((path) => /^\d-[\w-]+(?<!-key|-notes|-worksheet)\.html$/.test(path));
const WALKED = [...lessons, 'ru/3-circular-queue.html', 'zh-Hant/8-finding-the-way.html', 'pl/6-fair-shuffle.html'];

test.each(sample(WALKED, (path) => path.startsWith('8-')))(
  'in %s, each cue finds its button, and each scene fits the screen with its answer open',
  async (path) => {
    const { page, problems } = await open(`${onDisk(path)}?present`, PROJECTOR);
    await page.evaluate(notePresses);
    for (const scene of await page.locator('.scene').all()) {
      await scene.waitFor();
      const { cues, slides, answers } = await scene.evaluate((element) => ({
        cues: element.querySelector('[data-cues]')?.dataset.cues.split('|').length ?? 0,
        slides: element.querySelectorAll('[show~=bend]').length,
        answers: element.querySelectorAll('details').length,
      }));
      await page.evaluate('pressed = 0');
      await click(page, 'PageDown', cues + answers);
      const id = await scene.getAttribute('id');
      await expect.poll(() => scene.locator('> details[open]').count(), { message: id }).toBe(answers);
      await expect.poll(() => page.evaluate('pressed'), { message: id }).toBe(cues - slides);
      await expect
        .poll(() => scene.evaluate((each) => each.scrollHeight - each.clientHeight), { message: id })
        .toBeLessThan(2);
      await click(page, 'PageDown');
    }
    expect(problems).toEqual([]);
  },
  180_000,
);

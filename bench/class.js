// How long a teacher waits for the class page, from disk. Each lesson comes as a code of its own, which is the slower way.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { markingOf } from '../dist/quiz/questions/marks.js';
import { quizConfigOf } from '../dist/quiz/questions/quiz-config.js';
import { recipeAt, taskFrom } from '../dist/quiz/questions/recipe.js';
import { formatCode, MAX_TEXT } from '../dist/work/hand-in/code.js';
import { handInMaker } from '../test/support/hand-ins.js';
import { buildSite, interleave, ratio, root, viewport } from './measure.js';
import { RELEASE, releaseFolder } from './release.js';

const { lessonWith, codeOf } = handInMaker({ formatCode, markingOf, recipeAt, quizConfigOf, taskFrom });

const QUESTIONS = 6;
/** Fewer than usual, as one takes a minute. */
const ROUNDS = 3;

/** What each lesson's quiz asks. */
const ASKS = [
  'index cell',
  'writes tail',
  'pk kk slot size',
  'full size full kk',
  'card swap',
  'range swap range card',
  'slot pk size full',
  'frontier distance',
  'tail slot size full',
].map((words) => words.split(' '));

/** Every pupil has her own seeds, her own slips and her own code. */
function codesOf(pupil) {
  return ASKS.map((ask, lesson) => {
    const seed = pupil * ASKS.length + lesson;
    const marks = (seed % 2 ** QUESTIONS).toString(2).padStart(QUESTIONS, '1');
    const code = lesson === ASKS.length - 1 ? `# By pupil ${pupil}\n${'self.rear += 1\n'.repeat(30)}` : undefined;
    return codeOf(`Pupil ${pupil}`, [lessonWith(`${lesson + 1}-lesson`, marks, { seed, ask, code })]);
  });
}

/** Runs in the page: the time from a file's drop until some words have been drawn. */
async function dropAndWait([text, words]) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'codes.txt'));
  const isShown = () =>
    [...document.querySelectorAll('.summary, .refusals')].some((each) => each.textContent.includes(words));
  const start = performance.now();
  await new Promise((resolve, reject) => {
    setTimeout(reject, 120_000, new Error(`The class page never said "${words}".`));
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => isShown() && resolve()).observe(document.body, changes);
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  // The frame that shows them is over when the next begins.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

const waitFor =
  (browser, text, words, checkout = root) =>
  async () => {
    const page = await browser.newPage({ viewport });
    await page.goto(pathToFileURL(join(checkout, 'site/class.html')).href);
    const ms = await page.evaluate(dropAndWait, [text, words]);
    await page.close();
    return ms;
  };

export async function benchClass(browser) {
  buildSite();
  const pupils = Array.from({ length: 400 }, (_, pupil) => codesOf(pupil).join('\n'));
  const [small, large] = [pupils.slice(0, 40).join('\n'), pupils.join('\n')];
  const bomb = codeOf('Pupil', [lessonWith('1-lesson', '1', { code: ' '.repeat(490_000) })]);

  const contenders = {
    smallShown: waitFor(browser, small, '40 pupils, 9 lessons'),
    largeShown: waitFor(browser, large, '400 pupils, 9 lessons'),
    smallChecked: waitFor(browser, small, 'has been marked again'),
    largeChecked: waitFor(browser, large, 'has been marked again'),
    released: waitFor(browser, large, 'have been checked against their seeds', releaseFolder()),
    tooLong: waitFor(browser, 'x'.repeat(MAX_TEXT + 1), 'Nothing was added'),
    tooFull: waitFor(browser, bomb.repeat(1000), 'The rest was not read'),
  };
  const times = await interleave(contenders, ROUNDS);
  return [
    ratio(`Marking 400 pupils again, ${RELEASE} ÷ ours`, times.released, times.largeChecked, { atLeast: 4 }),
    ratio('Class page shown, 400 ÷ 40 pupils', times.largeShown, times.smallShown, { atMost: 10 }),
    ratio('Class page checked, 400 ÷ 40 pupils', times.largeChecked, times.smallChecked, { atMost: 10 }),
    ratio('A file past the limit refused ÷ 40 pupils shown', times.tooLong, times.smallShown),
    ratio('Codes that unpack past the limit refused ÷ 40 pupils shown', times.tooFull, times.smallShown),
  ];
}

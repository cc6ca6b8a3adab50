// For tests that drive a quiz with Playwright.
import { readFileSync } from 'node:fs';
import { solve } from './quiz.js';

export const SAVED = readFileSync('test/fixtures/progress/version-1.json', 'utf8').trim();
export const EXIT = '<snake-quiz id="exit" ask="size" seed="7"></snake-quiz>';
export const lesson = (body = EXIT) => `<!doctype html><script src="/dist/snake-teaching.js"></script>${body}`;
export const textOf = (quiz) => quiz.locator('[part=panel]').innerText();

/** Answers one question for each mark, rightly for a 1, and presses the button `then` after each. */
export async function answer(quiz, marks, then = 'Next') {
  for (const mark of marks) {
    await quiz.getByRole('textbox').waitFor();
    const right = solve(await quiz.locator('.prompt').innerText());
    await quiz.getByRole('textbox').fill(String(mark === '1' ? right : right + 1));
    await quiz.getByRole('textbox').press('Enter');
    if (then) await quiz.getByRole('button', { name: then }).dispatchEvent('click');
  }
}

// For tests that drive a lab from Node.
import { labMessages } from '../../src/i18n/messages/lab.js';

export const pageWith = (body, script = '/dist/snake-teaching.js') =>
  `<!doctype html><html lang="en"><title>Lab</title><script src="${script}"></script>${body}`;

export const lab = (language = 'javascript', exercise = 'queue', inside = '') =>
  `<snake-lab id="mine" exercise="${exercise}" code-language="${language}">${inside}</snake-lab>`;

export const run = (page, code) =>
  page.locator('snake-lab').evaluate((element, value) => Object.assign(element, { value }).run(), code);

export const valueOf = (page) =>
  page.locator('snake-lab').evaluate((element) => element.updateComplete.then(() => element.value));

/** Matches a whole message, with anything in its gaps. */
export function patternOf(key) {
  // Given no values, a message has a gap for each.
  const escaped = (piece) => piece?.replace(/[.()[\]*+?|]/g, '\\$&') ?? '.+';
  return RegExp(`^${labMessages('en').phrase(key).map(escaped).join('')}$`);
}

/** The verdict's paragraphs, but for a pointer to a line. */
export async function verdictOn(page) {
  const paragraphs = await page.locator('.verdict p').allTextContents();
  return paragraphs.filter((text) => !patternOf('seeLine').test(text));
}

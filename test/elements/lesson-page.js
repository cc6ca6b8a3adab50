// Whole pages in frames of the test's origin. They share a storage as tabs do, and the test's window is their host.
import { accessRecords } from '../support/database.js';
import { solve } from '../support/quiz.js';
import { buttonNamed, find, findAll, mount, push, rendered, textOf, until } from './support.js';

export const PATH = '/test/fixtures/lesson.html';
export const QUIZ = '<snake-quiz id="exit" ask="kk"></snake-quiz>';
export const LAB = '<snake-lab id="lab"></snake-lab>';
export const HAND_IN = '<snake-hand-in></snake-hand-in>';
export const LESSON = PATH.replace('.html', '');
export const PAGE = QUIZ + LAB + HAND_IN;
export const STARTER = 'Put the item at the rear';

export const fixture = async (path) => (await (await fetch(`/test/fixtures/${path}`)).text()).trim();

/** Leaves the browser as another computer's would be. Its pages must have been closed. */
export async function forgetAll() {
  await accessRecords(null);
  localStorage.clear();
}

beforeEach(forgetAll);
afterEach(forgetAll);

/** All that the database holds, as one text. */
export const storedText = async () => JSON.stringify(await accessRecords());

/** Waits for a condition that takes time to check. */
export async function eventually(holds) {
  let isTrue = false;
  let checking;
  const check = async () => {
    isTrue = await holds();
    checking = undefined;
  };
  await until(() => {
    if (!isTrue) checking ??= check();
    return isTrue;
  });
}

/** A tab that is frozen, or in the browser's cache, hears nothing of the others. */
export function deaf(window) {
  window.BroadcastChannel.prototype.addEventListener = () => {};
}

/** Makes these methods throw while `window.isRefusing` is set. */
export const refusing =
  (methods, atFirst = true) =>
  (window) => {
    window.isRefusing = atFirst;
    for (const [type, method] of methods.map((name) => name.split('.'))) {
      const original = window[type].prototype[method];
      window[type].prototype[method] = function (...args) {
        if (window.isRefusing) throw new window.DOMException('Refused', 'QuotaExceededError');
        return original.apply(this, args);
      };
    }
  };

/** Gives the page another address, as `prepare`. */
export const servedAt = (path) => (window) => window.history.replaceState(null, '', path);

export const marksOf = (quiz) => textOf(find(quiz, '.marks'));
export const stateOf = ({ quiz, lab, handIn }) => [marksOf(quiz), lab.value, find(handIn, '.name').value];

/** `prepare(window)` runs before the page's script. `reload()` closes the page, and gives the same one anew. */
export async function openPage(markup, { query = '', prepare } = {}) {
  const frame = Object.assign(document.createElement('iframe'), {
    src: PATH + query,
    width: 760,
    height: 560,
    prepare,
  });
  frame.dataset.markup = markup;
  const holder = await mount('<div></div>');
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve);
    holder.append(frame);
  });
  const { contentDocument: page, contentWindow: window } = frame;
  const [quiz, lab, handIn] = ['snake-quiz', 'snake-lab', 'snake-hand-in'].map((tag) => page.querySelector(tag));
  await until(() => (!quiz || find(quiz, '.prompt')) && (!lab || find(lab, '.cm-content')));
  await handIn?.updateComplete;
  await rendered();

  const hide = (persisted) => window.dispatchEvent(new PageTransitionEvent('pagehide', { persisted }));
  const close = () => {
    // Not every browser tells a frame that it is being removed.
    hide(false);
    frame.remove();
  };
  const reload = () => {
    close();
    return openPage(markup, { query, prepare });
  };
  return { page, window, quiz, lab, handIn, hide, close, reload };
}

export const wordsIn = (element) => textOf(find(element, '[part=panel]'));

export async function fill(field, text) {
  field.value = text;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type));
  await rendered();
}

/** Answers one question for each mark, rightly for a 1. */
export async function answer(quiz, marks) {
  for (const mark of marks) {
    const right = solve(textOf(find(quiz, '.prompt')));
    await fill(find(quiz, '.row input'), String(mark === '1' ? right : right + 1));
    await push(quiz, 'Check');
    await push(quiz, 'Next');
  }
}

/** Opens an element's list of pupils, and gives the control. */
export async function openPupils(element) {
  const control = find(element, 'snake-pupil');
  await push(control, 'Change pupil');
  await until(() => find(control, 'dialog').open && buttonNamed(control, 'Close'));
  return control;
}

/** Types a name and starts. `reply` is the button to press if the name is known. */
export async function becomePupil(element, name, reply) {
  const control = await openPupils(element);
  await fill(find(control, 'input'), name);
  await push(control, 'Start my own work');
  if (reply) await push(control, reply);
  const shown = () => textOf(find(find(element, 'snake-pupil') ?? control, '.who bdi')).toLowerCase();
  await until(() => findAll(control, 'dialog .panel').length === 0 && shown().startsWith(name.trim().toLowerCase()));
}

/** Each pupil in the list, without her date. */
export async function pupilsIn(element) {
  const control = await openPupils(element);
  const rows = findAll(control, '.pupil').map((row) => textOf(row).replace(/ · .*/, ''));
  await push(control, 'Close');
  await until(() => findAll(control, 'dialog .panel').length === 0);
  return rows;
}

export async function restore(handIn, text) {
  await fill(find(handIn, 'details textarea'), text);
  await push(handIn, 'Restore');
  await until(() => /restored/.test(textOf(find(handIn, 'details [role=status]'))));
}

import { sendKeys, sendMouse } from '@web/test-runner-commands';

export { createGame, parseReplay } from '../../src/entries/engine.js';

/** With this the clock never ticks during a test, so a test steps the game itself. */
export const SLOW = 'tick-ms="60000"';

// Taken before any test fakes the clock.
const { setTimeout: realTimeout, Date: RealDate } = window;

const sleep = (ms = 0) => new Promise((resolve) => realTimeout(resolve, ms));

/** Lets every element render. Rendering takes only microtasks, and a message is never throttled as a timer is. */
export const rendered = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** Lets the browser lay out and paint, and so tell every resize and intersection observer. */
export async function drawn() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  await rendered();
}

let clock;
let isMoving = false;
const { animate: realAnimate } = Element.prototype;

// Most tests read a picture straight after a step, as a reader who prefers reduced motion sees it.
const { matchMedia: realMatchMedia } = window;
window.matchMedia = (query) =>
  query === '(prefers-reduced-motion: reduce)' ? { matches: !isMoving } : realMatchMedia.call(window, query);

// An element with no seed draws one. Every test draws the same ones, or its snake would eat on some runs only.
let seedsDrawn = 0;
crypto.getRandomValues = (numbers) => numbers.fill(++seedsDrawn);

/** Lets pictures move until the test ends, on a fake clock. Returns `pass(ms)`, which also draws the next frame. */
export async function withMotion() {
  isMoving = true;
  const pass = await fakeClock();
  // The browser's animations have a clock of their own, so they are held and set by hand.
  const madeAt = new Map();
  Element.prototype.animate = function (...given) {
    const animation = realAnimate.apply(this, given);
    animation.pause();
    madeAt.set(animation, performance.now());
    return animation;
  };
  return async (ms) => {
    await pass(ms);
    for (const [animation, time] of madeAt) {
      if (animation.playState !== 'idle') animation.currentTime = performance.now() - time;
    }
    await drawn();
  };
}

/**
 * Stops timers, `Date` and `performance.now()` until the test ends. Call it before mounting.
 * Returns `pass(ms)`, which runs what falls due and lets the elements render.
 */
export async function fakeClock() {
  const { default: sinon } = await import('sinon');
  const toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'];
  clock = sinon.useFakeTimers({ toFake, now: Date.now(), shouldClearNativeTimers: true });
  return async function pass(ms) {
    await clock.tickAsync(ms);
    await rendered();
  };
}

/** How many timers wait on the fake clock. */
export const pendingTimers = () => clock.countTimers();

/** Waits, in real time, for a condition. */
export async function until(holds) {
  for (const deadline = RealDate.now() + 12_000; !holds(); await sleep(10)) {
    if (RealDate.now() > deadline) throw new Error(`This never came true: ${holds}`);
  }
}

/** Adds markup to the page until the test ends, and returns its first element. */
export async function mount(markup) {
  const holder = Object.assign(document.createElement('div'), { className: 'fixture', innerHTML: markup });
  document.body.append(holder);
  await rendered();
  return holder.firstElementChild;
}

afterEach(() => {
  for (const holder of document.querySelectorAll('.fixture')) holder.remove();
  clock?.restore();
  clock = undefined;
  isMoving = false;
  Element.prototype.animate = realAnimate;
  seedsDrawn = 0;
  if (location.hash) history.replaceState(null, '', location.href.split('#')[0]);
  scrollTo(0, 0);
});

export const mountGame = (attributes = '') => mount(`<snake-game ${attributes}></snake-game>`);

/** Matches inside an element, through all shadow roots. */
export function findAll(element, selector) {
  const root = element.shadowRoot ?? element;
  const hosts = [...root.querySelectorAll('*')].filter(({ shadowRoot }) => shadowRoot);
  return [...root.querySelectorAll(selector), ...hosts.flatMap((host) => findAll(host, selector))];
}

export const find = (element, selector) => findAll(element, selector)[0];
export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();

/** The words in a part, or in the panel that the part is. */
export function partText(element, name) {
  const part = find(element, `[part~=${name}]`);
  return textOf(part.shadowRoot ?? part);
}

export const screenText = (game) => find(game, 'console-screen').toText();

export const buttonNamed = (element, name) =>
  findAll(element, 'button').find((button) => (button.ariaLabel ?? button.innerText.trim()) === name);

export async function push(element, name) {
  buttonNamed(element, name).click();
  await rendered();
}

export async function choose(element, label, text) {
  const select = find(element, `select[aria-label="${label}"]`);
  select.selectedIndex = [...select.options].findIndex((option) => textOf(option).includes(text));
  if (select.selectedIndex < 0) throw new Error(`"${label}" offers no "${text}".`);
  select.dispatchEvent(new Event('change'));
  await rendered();
}

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await rendered();
}

/** Moves or clicks the real mouse, at fractions of an element's box. */
export async function mouse(type, element, across = 0.5, down = 0.5) {
  // A picture takes its final size once it has been measured.
  await drawn();
  element.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = element.getBoundingClientRect();
  await sendMouse({ type, position: [Math.round(left + width * across), Math.round(top + height * down)] });
  await rendered();
}

/** A live list of `[name, detail]` for a game's events. */
export function listen(target) {
  const heard = [];
  for (const name of ['tick', 'eat', 'over', 'seek', 'error']) {
    target.addEventListener(`snake-${name}`, ({ detail }) => heard.push([name, detail]));
  }
  return heard;
}

export const PRESETS = ['classroom', 'digits', 'arcade', 'turbo', 'worm'];

/** The first tick after which `holds(now, before)`, for an engine game or an element. */
export function stepUntil(game, holds) {
  for (let before = game.snapshot(); before.status === 'alive';) {
    game.step();
    const now = game.snapshot();
    if (holds(now, before)) return now;
    before = now;
  }
  throw new Error(`The game ended before ${holds}`);
}

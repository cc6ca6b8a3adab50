import { expect } from 'chai';
import { drawn, findAll, mount, push, rendered } from './support.js';

const GAME = `<snake-game seed="7" pilot="greedy" code-language="python"
  panels="screen controls narration queue deck grid code cost"></snake-game>`;

const textNodesIn = (element) =>
  findAll(element, '*')
    .flatMap(({ childNodes }) => [...childNodes])
    .filter((node) => node instanceof Text && node.data.trim());

const wordsIn = (element) => textNodesIn(element).map(({ data }) => data.trim());

/** As Chrome's translator does it, but even where it has been asked not to. */
function translate(element) {
  for (const node of textNodesIn(element)) {
    const wrapper = document.createElement('font');
    wrapper.appendChild(document.createElement('font')).textContent = node.data;
    node.replaceWith(wrapper);
  }
}

/** Whether a translator may touch an element's text. SVG elements have no say of their own. */
const isTranslated = (element) => element.closest('[translate]')?.getAttribute('translate') !== 'no';

/** How much a panel shows depends on its width, so both are measured before they are compared. */
async function mountTwice(markup) {
  const pair = [await mount(markup), await mount(markup)];
  await drawn();
  return pair;
}

describe('under a browser’s translator', () => {
  it('every live value of a game stays live, however often it is translated', async () => {
    const [translated, plain] = await mountTwice(GAME);
    for (const ticks of [3, 1, 40, -2]) {
      translate(translated);
      for (const game of [translated, plain]) game.step(ticks);
      await rendered();
      expect(wordsIn(translated).sort()).to.eql(wordsIn(plain).sort());
    }
    expect(wordsIn(translated)).to.include('Tick 42.');
    expect(findAll(translated, 'font').length).to.be.above(100);
  });

  it('so does a queue alone, and a race', async () => {
    for (const [tag, button] of [
      ['queue-visualizer', 'Enqueue'],
      ['snake-race', 'Tick forward'],
    ]) {
      const [translated, plain] = await mountTwice(`<${tag}></${tag}>`);
      const before = wordsIn(plain).sort();
      translate(translated);
      for (const element of [translated, plain]) await push(element, button);
      expect(wordsIn(translated).sort()).to.eql(wordsIn(plain).sort()).and.not.eql(before);
    }
  });

  it('names, numbers and code are marked as not to be translated, and sentences are not', async () => {
    const game = await mount(GAME.replace('seed', 'pointers="front rear" tick="3" seed'));
    const fixed = findAll(game, '.pk, .kk, .listing div, .values, .count, .cells span, svg text');
    expect(fixed.length).to.be.above(300);
    expect(fixed.filter(isTranslated).map(({ outerHTML }) => outerHTML)).to.eql([]);
    expect(findAll(game, '.narration, .caption, .pointer .muted').map(isTranslated)).to.eql(Array(4).fill(true));
  });
});

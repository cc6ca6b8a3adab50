import { expect } from 'chai';
import { choose, find, findAll, listen, mount, partText, press, push, rendered, textOf, until } from './support.js';

const mountBias = (attributes = '') => mount(`<shuffle-bias ${attributes}></shuffle-bias>`);
const rowsOf = (bias) => findAll(bias, 'tbody tr').map((row) => [...row.children].map(textOf));
const redAt = (canvas, x, y) => canvas.getContext('2d').getImageData(x, y, 1, 1).data[0];

describe('<shuffle-bias>', () => {
  it('counts every order of three cards, and judges each shuffle', async () => {
    const bias = await mountBias();
    expect(rowsOf(bias)).to.eql([
      ['ABC', '1/6', '4/27', '0/2'],
      ['ACB', '1/6', '5/27', '0/2'],
      ['BAC', '1/6', '5/27', '0/2'],
      ['BCA', '1/6', '4/27', '1/2'],
      ['CAB', '1/6', '5/27', '1/2'],
      ['CBA', '1/6', '4/27', '0/2'],
    ]);
    expect(findAll(bias, '.verdict').map(textOf)).to.eql(['Fair', 'Uneven', '4 orders never come']);
  });

  for (const [method, draws] of [
    ['Fisher', [4, 3, 2]],
    ['Swap with any', [4, 4, 4, 4]],
    ['Never', [3, 2, 1]],
  ]) {
    it(`steps through one run of “${method}” as its captions say, and back`, async () => {
      const bias = await mountBias('cards="4"');
      await choose(bias, 'Shuffle to step through', method);
      const shown = () => findAll(bias, '.cards .value').map(textOf);
      const cards = [...'ABCD'];
      for (const [swaps, choices] of draws.entries()) {
        await push(bias, 'Next swap');
        const [i, n, j] = textOf(find(bias, '.caption')).match(/\d+/g).map(Number);
        [cards[i], cards[j]] = [cards[j], cards[i]];
        expect([i, n, j < n, shown()]).to.eql([3 - swaps, choices, true, cards]);
      }
      expect(textOf(find(bias, '.caption'))).to.include(`This run gave ${cards.join('')}.`);
      for (let presses = 0; presses < 5; presses++) await push(bias, 'Step back');
      expect(shown()).to.eql([...'ABCD']);
    });
  }

  it('draws each bar to scale against the fair line', async () => {
    const ratios = findAll(await mountBias(), 'tbody tr:nth-child(4) .bar').map(
      (bar) => find(bar, 'rect').width.baseVal.value / find(bar, 'line').x1.baseVal.value,
    );
    expect(ratios.map((ratio) => ratio.toFixed(2))).to.eql(['1.00', '0.89', '3.00']);
  });

  it('changes the deck from the keyboard, and from the page', async () => {
    const bias = await mountBias();
    find(bias, 'select').focus();
    await press('ArrowDown');
    expect(rowsOf(bias)).to.have.length(24);
    bias.cards = 5;
    await rendered();
    expect(rowsOf(bias)).to.have.length(120);
    expect(textOf(find(bias, 'select').selectedOptions[0])).to.equal('5 cards');
  });

  it('paints heat maps for a bigger deck, darker where likelier, and says their range', async () => {
    const bias = await mountBias('cards="6"');
    await choose(bias, 'Deck size', '16 cards');
    const [fair, any, never] = findAll(bias, 'canvas');
    expect([fair.width, fair.height]).to.eql([16, 16]);
    expect(redAt(fair, 0, 0)).to.equal(redAt(fair, 15, 3));
    expect(redAt(any, 1, 0)).to.be.below(redAt(fair, 1, 0));
    expect(redAt(any, 15, 0)).to.be.above(redAt(fair, 15, 0));
    expect(redAt(never, 7, 7)).to.equal(255);
    expect(fair.ariaLabel).to.equal('Fisher–Yates: Every place is equally likely');
    expect(never.ariaLabel).to.equal('Never with itself: From 0 to 1.07 times the fair chance');
  });

  it('switches language live, and keeps the pupil’s deck', async () => {
    const bias = await mountBias();
    await choose(bias, 'Deck size', '4 cards');
    bias.parentElement.lang = 'ru';
    await rendered();
    expect(partText(bias, 'panel')).to.include('Честно ли').and.include('Нет 18 порядков');
  });

  const controlsOf = (bias) => findAll(bias, 'button, select').map(({ ariaLabel }) => ariaLabel);
  const RUN = ['Next swap', 'Another run'];
  for (const [show, controls, hasCards, hasCounts] of [
    ['shuffle', RUN, true, false],
    ['shuffle method', [...RUN, 'Shuffle to step through'], true, false],
    ['size shuffle', [...RUN, 'Deck size'], true, false],
    ['counts', ['Full screen'], false, true],
    ['counts size method', ['Deck size', 'Full screen'], false, true],
    ['', [], false, false],
  ]) {
    it(`has only what show="${show}" lists`, async () => {
      const bias = await mountBias(`show="${show}"`);
      expect(controlsOf(bias)).to.eql(controls);
      expect([!!find(bias, '.cards'), !!find(bias, 'table')]).to.eql([hasCards, hasCounts]);
      expect(/fair/i.test(partText(bias, 'panel'))).to.equal(hasCounts);
    });
  }

  it('goes back to Fisher–Yates when the list of methods is taken away', async () => {
    const bias = await mountBias('cards="6" show="shuffle method"');
    await choose(bias, 'Shuffle to step through', 'Never');
    bias.show = 'shuffle';
    await rendered();
    await push(bias, 'Next swap');
    expect(textOf(find(bias, '.caption'))).to.include('i = 5, j = random(6)');
  });

  it('offers a run alone only the decks that it can show', async () => {
    const bias = await mountBias('cards="52" show="shuffle size"');
    expect(findAll(bias, 'option').map(textOf)).to.eql(['3 cards', '4 cards', '5 cards', '6 cards']);
    expect(textOf(find(bias, 'select').selectedOptions[0])).to.equal('6 cards');
  });

  it('explains a bad word in show, and shows everything', async () => {
    const bias = await mountBias('show="shuffle table"');
    expect(bias.error).to.equal('show="shuffle table": use one of shuffle, method, counts, size.');
    expect(controlsOf(bias)).to.have.length(6);
  });

  for (const cards of ['2', '53', 'many', '<b>']) {
    it(`explains cards="${cards}", and shows three`, async () => {
      const heard = listen(document.body);
      const bias = await mountBias(`cards="${cards}"`);
      expect(partText(bias, 'error')).to.equal(`cards="${cards}": use a whole number from 3 to 52.`);
      expect(rowsOf(bias)).to.have.length(6);
      await until(() => heard.length > 0);
      expect(heard).to.eql([['error', { message: bias.error }]]);
    });
  }

  for (const lang of ['en', 'pl', 'ru', 'zh-Hans', 'zh-Hant']) {
    it(`fits a phone in ${lang}`, async () => {
      const box = find(await mountBias(`cards="5" lang="${lang}" style="width: 344px"`), '.scrolls');
      expect(box.scrollWidth).to.equal(box.clientWidth);
    });
  }
});

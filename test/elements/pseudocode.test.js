import { expect } from 'chai';
import { choose, find, findAll, mount, mountGame, push, rendered, textOf } from './support.js';

const linesOf = (element) => findAll(element, '.listing div').map((line) => line.textContent);
const litLine = (element) => textOf(find(element, '.listing .current'));
const valuesOf = (element) => textOf(find(element, '.values')).replace(litLine(element), '');
const mountCode = (attributes) => mountGame(`seed="7" panels="code controls" ${attributes}`);

describe('pseudocode', () => {
  it('follows a change of language, with its lit line, its values and its keywords', async () => {
    const queue = await mount(
      '<queue-visualizer convention="next flag" ops="+A" show="array code"></queue-visualizer>',
    );
    await push(queue, 'Line back');
    await push(queue, 'Line back');
    for (const [lang, line, values, keywords] of [
      ['pl', 'slots[kk] ← element', 'komórka = 0, element = A', ['jeżeli', 'zwróć', 'oraz']],
      ['ru', 'slots[kk] ← элемент', 'ячейка = 0, элемент = A', ['если', 'вернуть', 'и']],
      ['zh-CN', 'slots[kk] ← 元素', '槽位 = 0, 元素 = A', ['如果', '返回', '且']],
      ['zh-TW', 'slots[kk] ← 元素', '槽位 = 0, 元素 = A', ['如果', '傳回', '且']],
      ['en', 'slots[kk] ← item', 'slot = 0, item = A', ['if', 'return', 'and']],
    ]) {
      queue.lang = lang;
      await rendered();
      expect([litLine(queue), valuesOf(queue)]).to.eql([line, values]);
      expect(findAll(queue, '.keyword').map(textOf)).to.include.members(keywords);
    }
  });

  it('is copied as it is shown', async () => {
    const game = await mountCode('lang="ru"');
    await push(game, 'Копировать');
    expect(find(game, 'dialog[open] textarea').value)
      .to.equal(`${linesOf(game).join('\n')}\n`)
      .and.include('если');
  });

  it('leaves real code and its values alone', async () => {
    const [english, polish] = [await mountCode('tick="3"'), await mountCode('tick="3" lang="pl"')];
    await choose(english, 'Code', 'Python');
    await choose(polish, 'Kod', 'Python');
    expect([linesOf(polish), valuesOf(polish)]).to.eql([linesOf(english), valuesOf(english)]);
  });

  it('is translated for a classic program, whichever code was asked for', async () => {
    const game = await mountCode('preset="worm" code-language="python" lang="zh-Hant"');
    expect(linesOf(game)).to.include('  格子 ← 下一個格子');
  });
});

import { expect } from 'chai';
import { mountOne, pointersOf } from './structure-support.js';
import { find, push, textOf } from './support.js';

describe('a link', () => {
  for (const [format, kind] of [
    ['deque', 'queue'],
    ['stack', 'stack'],
    ['list', 'list'],
  ]) {
    it(`to a ${format} opens as it was saved, and is shared again as the same link`, async () => {
      const links = await (await fetch(`/test/fixtures/${format}-links/v2.json`)).json();
      for (const { link, items, pointers } of links) {
        history.replaceState(null, '', `#${link}`);
        const { element } = await mountOne(kind, 'id="s"');
        expect([element.toArray(), pointersOf(element)]).to.eql([items, pointers]);
        await push(element, 'Share');
        expect(find(element, 'dialog textarea').value.split('#')[1]).to.equal(link);
        element.parentNode.remove();
      }
      expect(links).to.have.length(2);
    });
  }

  it('stops at an operation that its structure does not have, and says so', async () => {
    history.replaceState(null, '', '#stack=s&v=2&op=%2BA&op=front%2BB&op=%2BC&done=3');
    const { element: stack } = await mountOne('stack', 'id="s"');
    expect(stack.toArray()).to.eql(['A']);
    expect(textOf(find(stack, '[role=alert]'))).to.include('“front+B” cannot be done to a stack');
  });
});

import { expect } from 'chai';
import { buttonNamed, choose, drawn, find, findAll, mount, press, push, rendered, textOf, until } from './support.js';

const mountQueue = (attributes) => mount(`<queue-visualizer ${attributes}></queue-visualizer>`);
const stateOf = (queue) => [queue.pk, queue.kk, queue.size];
const litLine = (queue) => textOf(find(queue, '.listing .current'));

describe('the tools of a queue alone', () => {
  it('answers peek, is-empty and is-full, and leaves nothing to undo', async () => {
    const queue = await mountQueue('capacity="2" convention="last" items="Ann Bob"');
    const answers = [];
    for (const name of ['Peek', 'Is empty?', 'Is full?']) {
      await push(queue, name);
      answers.push(textOf(find(queue, '.structure-tools [role=status]')));
    }
    expect(answers).to.eql([
      'peek() gives Ann, and changes nothing.',
      'isEmpty() gives false, and changes nothing. count = 0 → 2 = 0 → false',
      'isFull() gives true, and changes nothing. count = n → 2 = 2 → true',
    ]);
    await push(queue, 'Undo');
    expect(stateOf(queue)).to.eql([0, 1, 2]);
  });

  it('steps through an operation line by line, in the picture too, and back', async () => {
    const queue = await mountQueue('capacity="4" convention="last" start="2 3" pointers="front rear"');
    await push(queue, 'Code');
    await choose(queue, 'Code', 'C++');
    find(queue, 'input[type=checkbox]').click();
    await push(queue, 'Enqueue');

    const moment = () => [litLine(queue), queue.kk, textOf(find(queue, '.array [data-index="0"] .value'))];
    const moments = [moment()];
    for (const name of ['Line forward', 'Line forward', 'Line back']) {
      await push(queue, name);
      moments.push(moment());
    }
    expect(moments).to.eql([
      ['rear = (rear + 1) % n;', 0, ''],
      ['slots[rear] = item;', 0, 'C'],
      ['count = count + 1;', 0, 'C'],
      ['slots[rear] = item;', 0, 'C'],
    ]);
  });

  it('stops each operation at its first line, even after a halted one, and shows the count as it stands', async () => {
    const queue = await mountQueue('convention="last" items="A B" show="array formulas buttons code"');
    find(queue, 'input[type=checkbox]').click();
    await push(queue, 'Enqueue');
    expect(textOf(find(queue, '.numbers'))).to.equal('= 2');
    await push(queue, 'Dequeue');
    expect([litLine(queue), textOf(find(queue, '.numbers'))]).to.eql(['item ← slots[pk]', '= 3']);
  });

  it('finishes a halted operation before the next', async () => {
    const queue = await mountQueue('ops="+A" show="array buttons code" code-language="python"');
    await push(queue, 'Line back');
    expect([litLine(queue), queue.kk]).to.eql(['self._slots[self._kk] = item', 0]);
    expect(queue.dequeue()).to.equal('A');
    expect(stateOf(queue)).to.eql([1, 1, 0]);
  });

  it('answers for a halted operation as it stands, and goes on from the same line', async () => {
    const queue = await mountQueue('capacity="2" convention="last" ops="+A +B" show="array pointers buttons code"');
    const answer = () => textOf(find(queue, '.structure-tools [role=status]'));
    await push(queue, 'Line back');
    await push(queue, 'Is full?');
    expect(answer()).to.include('count = n → 1 = 2 → false').and.include('The operation is not finished');
    expect([litLine(queue), queue.isFull()]).to.eql(['slots[kk] ← item', false]);
    await push(queue, 'Line forward');
    expect([litLine(queue), answer()]).to.eql(['count ← count + 1', '']);
    await push(queue, 'Is full?');
    expect(answer()).to.match(/2 = 2 → true$/);
    await push(queue, 'Line back');
    expect(litLine(queue)).to.equal('slots[kk] ← item');
    await push(queue, 'Redo');
    expect(queue.isFull()).to.equal(true);
  });

  it('shares a halted operation at its line', async () => {
    const attributes = 'id="q" convention="last" show="array pointers code share"';
    const queue = await mountQueue(`${attributes} ops="+A +B"`);
    await push(queue, 'Line back');
    await push(queue, 'Share');
    const { hash } = new URL(find(queue, 'dialog textarea').value);
    queue.remove();

    history.replaceState(null, '', hash);
    const other = await mountQueue(attributes);
    expect([litLine(other), ...stateOf(other)]).to.eql(['slots[kk] ← item', 0, 1, 1]);
  });

  it('has none of these tools unless show lists them', async () => {
    const queue = await mountQueue('show="array pointers"');
    expect(findAll(queue, 'button, input, snake-code-panel')).to.eql([]);
  });

  describe('single buttons', () => {
    const labels = (queue) => findAll(queue, 'button').map((button) => button.ariaLabel);

    for (const [show, expected] of [
      ['array enqueue', ['Enqueue D']],
      ['undo dequeue bend enqueue narration', ['Enqueue D', 'Dequeue', 'Undo']],
      ['ring dequeue code', ['Dequeue', 'Copy', 'Line back', 'Line forward']],
    ]) {
      it(`are all that show="${show}" gives`, async () => {
        const queue = await mountQueue(`ops="+A +B +C" show="${show}"`);
        expect(labels(queue)).to.eql(expected);
        expect(findAll(queue, '.entry')).to.eql([]);
      });
    }

    it('add nothing to the full set', async () => {
      const full = await mountQueue('show="array buttons"');
      const both = await mountQueue('show="array buttons enqueue dequeue undo"');
      expect(labels(both)).to.include('Enqueue').and.eql(labels(full));
    });

    it('are not for a queue that follows a game', async () => {
      await mount('<snake-game id="game"></snake-game>');
      expect(labels(await mountQueue('for="game" show="array enqueue dequeue undo"'))).to.eql([]);
    });

    it('enqueue the item that they name, and keep the focus as the name changes', async () => {
      const queue = await mountQueue('lang="pl" items="A" show="array values enqueue dequeue undo"');
      buttonNamed(queue, 'Dodaj B').focus();
      await press('Enter', 'Enter');
      expect(textOf(queue.shadowRoot.activeElement)).to.equal('Dodaj D');
      await push(queue, 'Pobierz');
      expect([queue.peek(), queue.size]).to.eql(['B', 2]);

      buttonNamed(queue, 'Cofnij').focus();
      await press('Enter', 'Enter', 'Enter', 'Enter');
      expect([queue.peek(), queue.size, labels(queue)[0]]).to.eql(['A', 1, 'Dodaj B']);
      expect(queue.shadowRoot.activeElement.ariaDisabled).to.equal('true');
    });

    it('show a refusal where there is no narration, stay in place, and offer the same item again', async () => {
      const queue = await mountQueue('capacity="3" items="A" show="array values enqueue dequeue undo"');
      const refusal = () => textOf(find(queue, '.refusal'));
      const height = () => queue.getBoundingClientRect().height;
      await push(queue, 'Enqueue B');
      await drawn();
      const before = height();
      expect(refusal()).to.equal('');
      for (let tries = 0; tries < 2; tries++) await push(queue, 'Enqueue C');
      expect(refusal()).to.equal('The queue is full, so it refuses to hold more. One slot stays spare.');
      expect(height()).to.be.closeTo(before, 1);
      await push(queue, 'Undo');
      await push(queue, 'Dequeue');
      expect([refusal(), labels(queue)[0]]).to.eql(['', 'Enqueue C']);
      for (let tries = 0; tries < 2; tries++) await push(queue, 'Dequeue');
      expect(refusal()).to.equal('The queue is empty: there is nothing to read.');
    });

    it('show no refusal when a full queue grows', async () => {
      const queue = await mountQueue('capacity="2" items="A" overflow="grow" show="array enqueue"');
      await push(queue, 'Enqueue B');
      expect([textOf(find(queue, '.refusal')), labels(queue)]).to.eql(['', ['Enqueue C']]);
    });

    it('begin an operation that can be stepped by lines', async () => {
      const queue = await mountQueue('show="array enqueue code"');
      find(queue, 'input[type=checkbox]').click();
      await push(queue, 'Enqueue A');
      expect([litLine(queue), queue.kk]).to.eql(['slots[kk] ← item', 0]);
      await push(queue, 'Line forward');
      expect([litLine(queue), queue.kk]).to.eql(['kk ← (kk + 1) % n', 1]);
    });
  });

  it('gives a link that opens its present state in another queue, with what can be undone and redone', async () => {
    const queue = await mountQueue('id="q" capacity="5" convention="before flag" start="3 4" pointers="f r"');
    for (const item of ['two words', '&=#', '蛇']) queue.enqueue(item);
    await rendered();
    await push(queue, 'Undo');
    await push(queue, 'Share');
    const { hash } = new URL(find(queue, 'dialog textarea').value);
    queue.remove();

    history.replaceState(null, '', hash);
    const other = await mountQueue('id="q"');
    expect(findAll(other, '.pointer code').map(textOf)).to.eql(['f = 3', 'r = 1']);
    await push(other, 'Redo');
    expect(Array.from({ length: 4 }, () => other.dequeue())).to.eql(['A', 'two words', '&=#', '蛇']);
  });

  it('opens every link of version 2 as it was saved, and only in the queue that it names', async () => {
    const links = await (await fetch('/test/fixtures/queue-links/v2.json')).json();
    const bystander = await mountQueue('id="other"');
    for (const { link, pk, kk, items } of links) {
      const queue = await mountQueue('id="q"');
      location.hash = link;
      await until(() => queue.kk === kk);
      expect([queue.pk, Array.from({ length: queue.size }, () => queue.dequeue())]).to.eql([pk, items]);
      queue.remove();
    }
    expect(links).to.have.length.above(2);
    expect(stateOf(bystander)).to.eql([0, 0, 0]);
  });

  it('refuses a link of a later version by name, and keeps its own state', async () => {
    history.replaceState(null, '', '#queue=q&v=3&capacity=4&op=%2BA');
    const queue = await mountQueue('id="q" items="X Y"');
    await rendered();
    expect(textOf(find(queue, '[role=alert].wide'))).to.include('version 3');
    expect(stateOf(queue)).to.eql([0, 2, 2]);
  });
});

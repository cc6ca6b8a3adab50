import { expect } from 'chai';
import { mountOne, pointersOf, storyOf } from './structure-support.js';
import { find, mount, mountGame, push, rendered, textOf } from './support.js';

describe('<stack-visualizer>', () => {
  it('pushes, peeks and pops, and tells of an overflow and an underflow', async () => {
    const { element: stack, changes } = await mountOne('stack', 'capacity="2"');
    expect([stack.top, stack.pop(), stack.push('A'), stack.push(), stack.push('C')]).to.eql([
      -1,
      undefined,
      true,
      true,
      false,
    ]);
    await rendered();
    expect(storyOf(stack)).to.include('Overflow');
    expect([stack.toArray(), stack.peek(), stack.top, stack.pop(), stack.size]).to.eql([['A', 'B'], 'B', 1, 'B', 1]);
    expect(changes).to.eql(['pop undefined false', 'push A true', 'push B true', 'push C false', 'pop B true']);
  });

  it('has its own convention and name, whatever the page says of queues', async () => {
    const page = await mount(`<div data-snake-convention="before flag" data-snake-pointers="head tail">
      <stack-visualizer items="A"></stack-visualizer>
      <stack-visualizer items="A" convention="next 1-based" pointers="TopOfStackPointer"></stack-visualizer>
    </div>`);
    expect([...page.children].flatMap(pointersOf)).to.eql(['top = 0', 'TopOfStackPointer = 2']);
  });

  it('has single buttons, and steps its code by line', async () => {
    const { element: stack } = await mountOne(
      'stack',
      'show="array pointers values push pop code" code-language="java"',
    );
    await push(stack, 'Push A');
    await push(stack, 'Line back');
    expect([textOf(find(stack, '.current')), stack.top, find(stack, '.slot.head')]).to.eql([
      'top = top + 1;',
      0,
      undefined,
    ]);
  });

  it('follows a game with the stack of a depth-first search on its board', async () => {
    const game = await mountGame('id="g" seed="3" pilot="depth-first" show="numbers search" panels="screen"');
    const { element: stack } = await mountOne('stack', 'for="g"');
    await push(game, 'Back to the start of the search');
    expect(stack.toArray()).to.eql([{ x: 3, y: 5 }]);
    await push(game, 'Pop');
    expect([stack.peek(), stack.size, stack.push('X')]).to.eql([{ x: 3, y: 6 }, 3, false]);
    expect(textOf(find(game, '.sentence'))).to.include('Popped (3,5)');
  });
});

import { expect } from 'chai';
import { find, findAll, mount, mountGame, partText, press, rendered, screenText, textOf } from './support.js';

const mountDigits = (attributes) => mountGame(`preset="digits" seed="1" ${attributes}`);
const spoken = (game) => textOf(find(game, '.frame > [role=status]'));

describe('digits', () => {
  it('explains why its status line counts one segment fewer than there are', async () => {
    const game = await mountDigits('tick="5"');
    expect([game.snapshot().body.length, screenText(game).includes('Length 5')]).to.eql([6, true]);
    expect(partText(game, 'narration')).to.include('“Length 5” was counted before the head was written.');
  });

  it('says where pk has gone at a death, as the panel shows it', async () => {
    const game = await mountDigits('tick="99"');
    const { pk } = game.snapshot().queue;
    expect(partText(game, 'queue')).to.include(`pk = ${pk}`);
    expect(partText(game, 'narration'))
      .to.include('read the queue to its end')
      .and.match(RegExp(`pk is now ${pk}\\.$`));
  });

  it('warns of a tail that will not leave, and of turning back', async () => {
    const game = await mountDigits('moves="R D L" tick="3"');
    expect(spoken(game)).to.include('Blocked: up, right.');
  });

  it('shows the same last row in the grid, whether or not a console has drawn', async () => {
    const lastRows = [];
    for (const panels of ['grid', 'screen grid']) {
      const game = await mountDigits(`panels="${panels}" tick="2"`);
      const list = find(find(game, 'grid-visualizer'), '[role=listbox]');
      game.focus();
      for (let tabs = 0; tabs < 9 && !list.matches(':focus'); tabs++) await press('Tab');
      await press('End', 'ArrowLeft', 'ArrowLeft');
      lastRows.push(findAll(list, '.line:last-child [role=option]').map(({ outerHTML }) => outerHTML));
    }
    expect(lastRows[0]).to.have.length.above(0).and.eql(lastRows[1]);
  });

  it('is left as it was by a console that draws it in another language', async () => {
    const game = await mountDigits('id="g" panels="screen" tick="2"');
    const screen = await mount('<console-screen for="g" lang="pl"></console-screen>');
    await rendered();
    const rowOf = (element) => Array.from({ length: 10 }, (_, x) => element.cellAt(x, 49).char).join('');
    expect([rowOf(game), rowOf(screen), rowOf(game)]).to.eql([' Length 2 ', ' Długość 2', ' Length 2 ']);
  });
});

import { expect } from 'chai';
import {
  buttonNamed,
  choose,
  createGame,
  drawn,
  fakeClock,
  find,
  findAll,
  listen,
  mount,
  mountGame,
  partText,
  pendingTimers,
  press,
  push,
  rendered,
  textOf,
  until,
} from './support.js';

const GameBefore = customElements.get('snake-game');

const SMALL = 'cols="6" rows="4"';
const mountRace = (attributes = '') => mount(`<snake-race ${attributes}></snake-race>`);
const tickOf = (race) => parseInt(textOf(find(race, '.count')));
const boardsOf = (race) => findAll(race, 'console-screen').map((screen) => screen.toText());
const linesOf = (race) => findAll(race, '.chart polyline').map(({ points }) => Array.from(points));
const namesOf = (race) => findAll(race, '.lanes b').map(textOf);

async function finish(race, name = 'To the end') {
  race.scrollIntoView();
  await push(race, name);
  await until(() => buttonNamed(race, 'Play'));
  return race;
}

/** How many changes an element makes to its markup in a quarter of a second, and how many timers it then waits on. */
async function activityOf(element, pass) {
  let changes = 0;
  const observer = new MutationObserver(() => changes++);
  observer.observe(element.shadowRoot, { subtree: true, attributes: true, characterData: true, childList: true });
  await pass(250);
  await drawn();
  observer.disconnect();
  return changes + pendingTimers();
}

describe('<snake-race>', () => {
  it('shares a page with the game’s own script', async () => {
    const [game, race] = [await mountGame('seed="1"'), await mountRace()];
    expect(game).to.be.instanceOf(GameBefore);
    expect(boardsOf(race)).to.eql([...boardsOf(game), ...boardsOf(game)]);
    expect(boardsOf(race)[0]).to.include('OOO@');
  });

  for (const [setups, title] of [
    ['structure=shift; structure=ring', 'Writes'],
    ['collision=scan; collision=map', 'Comparisons'],
    ['paint=all; paint=ends', 'Cells painted'],
  ]) {
    it(`charts ${setups}: one climbs, one stays level`, async () => {
      const race = await finish(await mountRace(`${SMALL} setups="${setups}"`));
      expect(find(race, '.chart').getAttribute('aria-label')).to.equal(`${title}: per ordinary tick`);
      const [slow, quick] = linesOf(race).map((points) => points[0].y - points.at(-1).y);
      expect(slow).to.be.above(100);
      expect(quick).to.be.below(5);
    });
  }

  it('gives the chart as a table too, and a verdict on the counter that is on show', async () => {
    const race = await finish(await mountRace('cols="7" rows="4" setups="placement=retry; placement=deal"'));
    expect(textOf(find(race, '.note'))).to.match(/^At length 7, “Retrying” costs least/);
    await choose(race, 'Counter', 'Random draws');
    expect(textOf(find(race, '.note'))).to.match(/^At length 7, “Dealing” costs least: 3, .* 25, “Dealing”/);
    expect(textOf(findAll(race, 'td')[1])).to.equal('7: 3; 10: 3; 13: 3; 16: 3; 19: 3; 22: 3; 25: 3');
    expect(textOf(findAll(race, '.lanes > *')[1]))
      .to.include('3 a tick at length 25')
      .and.include('Total: 24');
  });

  it('gives a verdict on its own lanes, and calls a tie a tie', async () => {
    const race = await finish(await mountRace(`${SMALL} setups="structure=shift; structure=deque"`));
    await choose(race, 'Which ticks', 'places food');
    expect(textOf(find(race, '.note')))
      .to.include('“Deque” costs least')
      .and.not.match(/retry/i);
    await choose(race, 'Counter', 'Random draws');
    expect(textOf(find(race, '.note'))).to.match(/^At length 7, they cost the same: 3\./);
  });

  it('names its lanes in the reader’s words, and each of those that share the least cost', async () => {
    const setups = 'structure=shift collision=scan; capacity=32 paint=all; structure=deque';
    const race = await finish(await mountRace(`${SMALL} counter="writes" setups="${setups}"`));
    expect(namesOf(race)).to.eql([
      'Shifted array + Scanning the snake',
      '32 slots at first + Repainting the snake',
      'Deque',
    ]);
    expect(textOf(find(race, '.note'))).to.include('“32 slots at first + Repainting the snake” and “Deque” cost least');
    for (const lang of ['pl', 'ru', 'zh-Hans', 'zh-Hant']) {
      race.lang = lang;
      await rendered();
      expect(partText(race, 'panel')).not.to.match(/=|shift|scan|deque|undefined/i);
    }
  });

  it('keeps four lanes on one timeline, which the keyboard can rewind', async () => {
    const setups = 'structure=ring; structure=shift; structure=deque; paint=all';
    const race = await finish(await mountRace(`${SMALL} seed="5" setups="${setups}"`));
    find(race, 'input').focus();
    await press('Home', ...Array(9).fill('ArrowRight'));
    const game = createGame({ cols: 6, rows: 4, seed: 5, pilot: 'cycle', tick: 9 });
    const row = (y) => Array.from({ length: 6 }, (_, x) => game.cellAt(x, y).char).join('');
    expect(tickOf(race)).to.equal(9);
    expect(boardsOf(race)).to.eql(Array(4).fill([0, 1, 2, 3].map(row).join('\n')));
  });

  it('races the next seed as another game', async () => {
    const race = await finish(await mountRace(`${SMALL} seed="8"`), 'Another game');
    const next = await finish(await mountRace(`${SMALL} seed="9"`));
    expect(partText(race, 'panel')).to.equal(partText(next, 'panel'));
  });

  it('works only while it plays', async () => {
    const pass = await fakeClock();
    const race = await mountRace();
    await drawn();
    expect(await activityOf(race, pass)).to.equal(0);
    await push(race, 'Play');
    expect(await activityOf(race, pass)).to.be.above(0);
    await push(race, 'Pause');
    await drawn();
    expect(tickOf(race)).to.be.above(0);
    expect(await activityOf(race, pass)).to.equal(0);
    await push(race, 'Play');
    race.remove();
    await drawn();
    expect(await activityOf(race, pass)).to.equal(0);
  });

  it('keeps its place for a new language or counter, and starts again for a new board', async () => {
    const race = await finish(await mountRace(SMALL));
    const end = tickOf(race);
    Object.assign(race, { lang: 'ru', counter: 'painted' });
    await rendered();
    expect(partText(race, 'panel')).to.include('Длина змейки').and.include('2 за такт (длина 24)');
    expect(tickOf(race)).to.equal(end);
    race.cols = 8;
    await rendered();
    expect(tickOf(race)).to.equal(0);
  });

  for (const [attribute, reason] of [
    ['setups="shift; ring"', 'The parts are structure'],
    ['setups="structure=heap; paint=all"', 'use one of ring'],
    ['counter="time"', 'use one of writes'],
    ['cols="400"', 'from 4 to 40'],
    ['seed="-1"', 'whole number'],
  ]) {
    it(`explains ${attribute}, and runs the default race`, async () => {
      const heard = listen(document.body);
      const race = await mountRace(attribute);
      expect(partText(race, 'error')).to.include(attribute).and.include(reason);
      expect(namesOf(race)).to.eql(['Shifted array', 'Circular queue']);
      await until(() => heard.length > 0);
      race.lang = 'ru';
      await rendered();
      expect(partText(race, 'error')).to.match(/[а-я]/).and.not.include(reason);
    });
  }
});

describe('a race’s controls', () => {
  const controlsOf = (race) => findAll(race, 'button, select, input').map((each) => each.ariaLabel ?? 'Play');

  for (const [controls, names] of [
    ['play', ['Play']],
    ['step restart', ['Restart', 'Tick back', 'Tick forward']],
    ['timeline fullscreen', ['Tick', 'Full screen']],
    ['another finish', ['To the end', 'Another game']],
    ['counter ticks', ['Counter', 'Which ticks']],
    ['', []],
  ]) {
    it(`are only those of controls="${controls}"`, async () => {
      const race = await mountRace(`${SMALL} controls="${controls}"`);
      expect(controlsOf(race)).to.eql(names);
      expect(findAll(race, '.controls').filter((row) => row.children.length === 0)).to.eql([]);
    });
  }

  it('say what is charted where no list does, and change without restarting the race', async () => {
    const race = await mountRace(`${SMALL} controls="step timeline"`);
    expect(textOf(find(race, '.charted'))).to.equal('Writes: per ordinary tick');
    await push(race, 'Tick forward');
    race.removeAttribute('controls');
    await rendered();
    expect([tickOf(race), findAll(race, '.charted')]).to.eql([1, []]);
  });

  it('are all there after a bad word, which is explained', async () => {
    const race = await mountRace(`${SMALL} controls="play speed"`);
    expect(race.error).to.include('controls="play speed": use one of play, step,');
    expect(controlsOf(race)).to.have.length(10);
  });
});

import '../../src/entries/all-locales/game.js';
import { expect } from 'chai';
import * as english from '../../src/i18n/locales/en/game.js';
import { gameMessages } from '../../src/i18n/messages/game.js';
import { loadedLanguages } from '../../src/i18n/registry.js';
import {
  find,
  findAll,
  listen,
  mount,
  mountGame,
  partText,
  PRESETS,
  rendered,
  screenText,
  SLOW,
  until,
} from './support.js';

const TICK_0 = { en: 'Tick 0.', pl: 'Takt 0.', ru: 'Такт 0.', zh: '第 0 拍。' };

/** All that an element shows or tells a screen reader. */
function wordsOf(element) {
  const texts = findAll(element, ':not(style)').flatMap((node) => [
    ...[...node.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map(({ data }) => data),
    node.getAttribute('aria-label'),
    node.title,
    node.toText?.(),
  ]);
  return texts.filter(Boolean).join('\n');
}

describe('the language', () => {
  afterEach(() => document.documentElement.removeAttribute('lang'));

  it('is each element’s own, or else the nearest around it', async () => {
    const games = ['', 'lang="ru"', 'lang=""', 'lang="de"'].map((lang) => `<snake-game ${lang}></snake-game>`);
    const holder = await mount(`<div lang="pl-PL">${games.join('')}</div>`);
    const titles = [...holder.children].map((game) => find(game, '[part=narration] b').textContent);
    expect(titles).to.eql([TICK_0.pl, TICK_0.ru, TICK_0.pl, TICK_0.en]);
  });

  for (const [tag, language, name] of [
    ['zh-CN', 'zh-Hans', '循环队列'],
    ['zh-TW', 'zh-Hant', '環狀佇列'],
    ['zh-HK', 'zh-Hant', '環狀佇列'],
    ['de', 'en', 'Circular queue'],
  ]) {
    it(`of ${tag} is ${language}, and screen readers are told so`, async () => {
      const heading = find(await mount(`<queue-visualizer lang="${tag}"></queue-visualizer>`), '.heading b');
      expect([heading.textContent, heading.closest('[lang]').lang]).to.eql([name, language]);
    });
  }

  it('follows the page through a shadow root, and a move to another place', async () => {
    const holder = await mount('<div><p></p><p lang="zh"></p></div>');
    const game = holder.firstChild.attachShadow({ mode: 'open' }).appendChild(document.createElement('snake-game'));
    await rendered();
    document.documentElement.lang = 'ru';
    await rendered();
    expect(partText(game, 'narration')).to.include(TICK_0.ru);
    holder.lastChild.append(game);
    await rendered();
    expect(partText(game, 'narration')).to.include(TICK_0.zh);
  });

  it('switches in play, to what a fresh element shows, and keeps the game', async () => {
    const attributes = `seed="7" pilot="greedy" tick="30" capacity="x" ${SLOW}`;
    const game = await mountGame(attributes);
    const before = game.snapshot();
    game.play();
    game.lang = 'ru';
    await rendered();
    expect([game.playing, game.snapshot()]).to.eql([true, before]);
    game.pause();
    const fresh = await mountGame(`${attributes} lang="ru"`);
    await until(() => wordsOf(game) === wordsOf(fresh));
  });

  it('reaches the console’s menus', async () => {
    const game = await mountGame('preset="arcade" menus');
    game.lang = 'pl';
    await rendered();
    expect(screenText(game)).to.include('Naciśnij dowolny klawisz');
  });

  it('reaches errors: on show, in `error` and in the event', async () => {
    const game = document.createElement('snake-game');
    const heard = listen(game);
    (await mount('<div lang="pl"></div>')).append(Object.assign(game, { cols: 1 }));
    await until(() => heard.length > 0);
    const message = 'cols="1": podaj liczbę całkowitą od 4 do 200.';
    expect([partText(game, 'error'), game.error, heard[0][1].message]).to.eql([message, message, message]);
    game.lang = 'ru';
    await rendered();
    expect(game.error).to.include('укажите целое число от 4 до 200');
  });
});

describe('no English sentence and no unfilled placeholder is left', () => {
  const SET_UPS = [
    ...PRESETS.flatMap((preset) => [`preset="${preset}" pilot="greedy" tick="40"`, `preset="${preset}" menus`]),
    'tick="99"',
    'structure="shift" placement="retry" tick="2"',
    'bug="no-modulo" pilot="greedy" tick="99"',
    'moves="wasd"',
  ];
  /** Every message's own words, without its values. */
  const textsIn = (language) => Object.keys(english.game).map((key) => gameMessages(language)(key, { pk: '', kk: '' }));
  const phrases = textsIn('en').flatMap((text) => text.match(/[A-Za-z]{2,}( [a-z]{2,})+/g) ?? []);

  for (const language of loadedLanguages().slice(1)) {
    it(`in ${language}`, async () => {
      // A translation may quote what a teacher types, such as “front rear”.
      const quoted = textsIn(language).join();
      for (const setUp of SET_UPS) {
        const game = await mountGame(`seed="7" lang="${language}" ${setUp}`);
        const words = wordsOf(game);
        game.remove();
        expect(words).to.include(gameMessages(language)('restart'));
        expect(
          phrases.filter((phrase) => words.includes(phrase) && !quoted.includes(phrase)),
          setUp,
        ).to.eql([]);
        expect(words, setUp).not.to.match(/[{}]|Symbol|undefined|NaN/);
      }
    });
  }
});

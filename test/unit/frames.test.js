import { describe, expect, test } from 'vitest';
import { Timeline } from '../../src/core/engine/timeline.js';
import { PRESET_NAMES } from '../../src/core/programs/presets.js';
import { gameMessages } from '../../src/i18n/messages/game.js';
import { LatestFrame } from '../../src/ui/frames/latest-frame.js';
import { gameFrame } from '../../src/ui/frames/make-frame.js';
import { screenOf } from '../../src/ui/views/screen.js';
import { heldCentre, windowsAround } from '../../src/ui/views/windows.js';
import { LANGUAGES } from '../support/languages.js';

describe.each(PRESET_NAMES)('a frame of %s', (preset) => {
  test('stays as it is while its game goes on', () => {
    const timeline = new Timeline({ preset, pilot: 'greedy' });
    timeline.step(3);
    const frame = gameFrame(timeline);
    const before = JSON.stringify(frame);
    timeline.step(60);
    expect(JSON.stringify(gameFrame(timeline))).not.toBe(before);
    expect(JSON.stringify(frame)).toBe(before);
  });

  test('is not changed by drawing its screen, and nor is its game', () => {
    const timeline = new Timeline({ preset });
    const frame = gameFrame(timeline);
    const before = JSON.stringify([frame, timeline.program]);
    for (const language of LANGUAGES) screenOf(frame.game, gameMessages(language));
    timeline.screen();
    expect(JSON.stringify([frame, timeline.program])).toBe(before);
  });
});

describe('the latest frame', () => {
  function start() {
    const timeline = new Timeline({});
    const latest = new LatestFrame(() => gameFrame(timeline));
    return { timeline, latest, first: latest.value };
  }

  test('is made once for each change, and holds the one before it but no more', () => {
    const { timeline, latest, first } = start();
    expect(latest.value).toBe(first);
    const frames = [1, 2].map(() => {
      timeline.step(1);
      latest.outdate('tick');
      return latest.value;
    });
    expect(frames.map(({ game, previous }) => [previous.game.tick, game.tick])).toEqual([
      [0, 1],
      [1, 2],
    ]);
    expect(frames[1].previous.previous).toBeUndefined();
  });

  test.each([
    [['tick', 'tick'], 'tick'],
    [['look', 'tick', 'look'], 'tick'],
    [['look'], 'look'],
    [['seek', 'tick'], 'seek'],
    [['line', 'tick'], 'seek'],
  ])('after %j has the cause %s', (causes, cause) => {
    const { latest } = start();
    for (const each of causes) latest.outdate(each);
    expect(latest.value.cause).toBe(cause);
  });
});

test('the windows round two pointers show what they touch, and stand still on two ticks in three', () => {
  const windows = Array.from({ length: 90 }, (_, tick) => {
    const [pk, kk] = [100 + tick, 400 + tick];
    const touched = [kk, pk, kk - 1, pk - 1];
    const shown = windowsAround(4000, touched, 13, [kk, pk].map(heldCentre));
    expect(shown).toEqual(expect.arrayContaining(touched));
    return shown.join();
  });
  expect(new Set(windows).size).toBe(30);
});

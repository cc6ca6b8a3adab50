// What a program hands down to the screens and the queues that follow it.
import { readConvention } from '../../core/input/convention.js';
import { InputError, readNamed } from '../../core/input/input-error.js';
import { readNumber } from '../../core/input/typed-text.js';
import { conventionOf } from '../../core/structures/convention.js';
import { TextScreen } from '../../core/structures/text-screen.js';
import { type ProgramKey, programMessages } from '../../i18n/messages/program.js';
import type { Language } from '../../i18n/registry.js';
import type { Frame, FrameByFollower, ScreenFrame } from '../../ui/frames/frame.js';
import type { RunningProgram } from './run.js';
import { type RingNames, RingReader } from './structures/ring-reader.js';

/** A console's letters are twice as tall as wide, and half as tall with 50 rows on 80 columns. */
const ASPECT = { usual: 2, fiftyRows: 1.2 };
const BLANK = { screen: new TextScreen(80, 25), aspect: ASPECT.usual };
const AT_REST = { cause: 'seek', isRunning: false } as const;

export const namesIn = (list: unknown): string[] =>
  String(list ?? '')
    .split(/[\s,;]+/)
    .filter(Boolean);

function screenOf(running: RunningProgram): Pick<ScreenFrame, 'screen' | 'aspect'> {
  const { display, wait } = running.session.history.tick;
  const screen = running.screen(display.used);
  const [x = -1, y = -1] = display.cursor ?? [];
  const { char, attr } = screen.cellAt(x, y);
  if (wait.kind === 'key' && char === ' ') screen.write(x, y, '_', attr);
  return { screen, aspect: display.cols === 80 && display.rows === 50 ? ASPECT.fiftyRows : ASPECT.usual };
}

/** Undefined until both attributes are there. */
function namesOn(follower: Element): RingNames | undefined {
  const arrays = namesIn(Reflect.get(follower, 'array'));
  const [front, rear, extra] = namesIn(Reflect.get(follower, 'pointers'));
  // The follower reports a bad one of these itself.
  const words = readNamed('convention', Reflect.get(follower, 'convention'), readConvention, () => undefined);
  const capacity = readNamed(
    'capacity',
    Reflect.get(follower, 'capacity'),
    (raw) => readNumber(raw, 2, Infinity),
    () => undefined,
  );
  if (arrays.length === 0 || !front || !rear || extra) return undefined;
  return { arrays, pointers: [front, rear], convention: words ? conventionOf(words) : undefined, capacity };
}

/** Makes a frame only when what it shows has changed. */
export class FrameCache {
  #frame?: FrameByFollower;
  #madeFrom: unknown[] = [];
  #rings = new Map<string, RingReader>();

  of(running: RunningProgram | undefined, language: Language): FrameByFollower {
    const inputs = [running, running?.session.history.tick, running?.player.isPlaying, language];
    if (running !== this.#madeFrom[0]) this.#rings.clear();
    if (!this.#frame || inputs.some((input, place) => input !== this.#madeFrom[place]))
      this.#frame = this.#make(running, language);
    this.#madeFrom = inputs;
    return this.#frame;
  }

  #make(running: RunningProgram | undefined, language: Language): FrameByFollower {
    const forScreen: Frame = { kind: 'screen', ...AT_REST, ...(running ? screenOf(running) : BLANK), show: [] };
    const forQueues = new Map<string, Frame>();
    const frameFor = (follower: Element) => {
      if (follower.localName !== 'queue-visualizer')
        return follower.localName === 'console-screen' ? forScreen : undefined;
      const names = namesOn(follower);
      const key = JSON.stringify(names ?? null);
      forQueues.set(key, forQueues.get(key) ?? this.#queueFrame(running, names, language));
      return forQueues.get(key);
    };
    return { kind: 'by-follower', frameFor };
  }

  #queueFrame(running: RunningProgram | undefined, names: RingNames | undefined, language: Language): Frame {
    const noted = (key: ProgramKey, args?: object): Frame => {
      return { kind: 'message', ...AT_REST, text: programMessages(language)(key, args), errors: [] };
    };
    const refused = (key: ProgramKey, args?: object): Frame => {
      return { kind: 'message', ...AT_REST, errors: [new InputError((each) => programMessages(each)(key, args), {})] };
    };
    if (!names) return refused('ringUnnamed');
    if (!running) return noted('ringWaits');

    const key = JSON.stringify(names);
    const ring = this.#rings.get(key) ?? new RingReader(running, names);
    this.#rings.set(key, ring);
    const drawn = ring.frame();
    if (!('key' in drawn)) return { ...drawn, isRunning: running.player.isPlaying };
    // A local comes and goes, and a pointer has no array until it is given one. Only an unknown name is a mistake.
    return running.declares(drawn.name) ? noted(drawn.key, drawn) : refused('ringUnknown', drawn);
  }
}

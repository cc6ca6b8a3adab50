// What a program hands down to the screens and the structures that follow it.
import { readConvention } from '../../core/input/convention.js';
import { InputError, readNamed } from '../../core/input/input-error.js';
import { readNumber } from '../../core/input/typed-text.js';
import { conventionOf } from '../../core/structures/convention.js';
import { TextScreen } from '../../core/structures/text-screen.js';
import { gameMessages } from '../../i18n/messages/game.js';
import { type ProgramKey, programMessages } from '../../i18n/messages/program.js';
import type { Language } from '../../i18n/registry.js';
import type { Frame, FrameByFollower, ScreenFrame } from '../../ui/frames/frame.js';
import type { Found } from '../structures/found.js';
import { arrayFrame } from '../structures/frames/array-frame.js';
import { listFrame } from '../structures/frames/list-frame.js';
import type { FrameContext } from '../structures/frames/words.js';
import type { NamedArray } from './inspector.js';
import { Memo } from './memo.js';
import type { RunningProgram } from './run.js';

/** A console's letters are twice as tall as wide, and half as tall with 50 rows on 80 columns. */
const ASPECT = { usual: 2, fiftyRows: 1.2 };
const BLANK = { screen: new TextScreen(80, 25), aspect: ASPECT.usual };
const AT_REST = { cause: 'seek', isRunning: false } as const;

export const namesIn = (list: unknown): string[] =>
  String(list ?? '')
    .split(/[\s,;]+/)
    .filter(Boolean);

function screenOf(running: RunningProgram): Pick<ScreenFrame, 'screen' | 'aspect' | 'scrolls'> {
  const { history, config } = running.session;
  const { display, tick } = history;
  const screen = running.screen(display.used);
  const [x = -1, y = -1] = display.cursor ?? [];
  const { char, attr } = screen.cellAt(x, y);
  if (tick.wait.kind === 'key' && !history.isBeforeLine && char === ' ') screen.write(x, y, '_', attr);
  const aspect = display.cols === 80 && display.rows === 50 ? ASPECT.fiftyRows : ASPECT.usual;
  return { screen, aspect, scrolls: !config.drawsScreen };
}

/** The kinds that each element draws, when it names no variables. */
const DRAWS: Partial<Record<string, Found['kind'][]>> = {
  'queue-visualizer': ['ring', 'list', 'array'],
  'stack-visualizer': ['stack'],
  'list-visualizer': ['list'],
};

/** Undefined if it has neither attribute. */
function namesOn(follower: Element): NamedArray | undefined {
  const [arrays = [], pointers = []] = ['array', 'pointers'].map((name) => namesIn(Reflect.get(follower, name)));
  // The follower reports a bad one of these itself.
  const words = readNamed('convention', Reflect.get(follower, 'convention'), readConvention, () => undefined);
  const capacity = readNamed(
    'capacity',
    Reflect.get(follower, 'capacity'),
    (raw) => readNumber(raw, 2, Infinity),
    () => undefined,
  );
  if (!('array' in follower) || arrays.length + pointers.length === 0) return undefined;
  return { arrays, pointers: pointers.slice(0, 2), convention: words ? conventionOf(words) : undefined, capacity };
}

export function foundFrame(found: Found, { session, player }: RunningProgram, language: Language): Frame {
  const context: FrameContext = {
    say: gameMessages(language),
    t: programMessages(language),
    hasChanged: ({ address, size }) => session.history.hasChanged(address, size),
  };
  const frame = found.kind === 'list' ? listFrame(found, context) : arrayFrame(found, context);
  return { ...frame, isRunning: player.isPlaying && session.isTimed };
}

function structureFrame(
  running: RunningProgram | undefined,
  tag: string,
  names: NamedArray | undefined,
  language: Language,
): Frame {
  const noted = (key: ProgramKey, args?: object): Frame => {
    return { kind: 'message', ...AT_REST, text: programMessages(language)(key, args), errors: [] };
  };
  const refused = (key: ProgramKey, args?: object): Frame => {
    return { kind: 'message', ...AT_REST, errors: [new InputError((each) => programMessages(each)(key, args), {})] };
  };
  if (names && (names.arrays.length === 0 || names.pointers.length === 0)) return refused('ringUnnamed');
  if (!running) return noted('ringWaits');

  const { inspector } = running;
  const firstOf = (kind: Found['kind']) => inspector.found.find((each) => each.kind === kind) ?? [];
  const found = names ? inspector.readNamed(names) : DRAWS[tag]?.flatMap(firstOf)[0];
  if (!found) return noted('nothingFound');
  if (!('key' in found)) return foundFrame(found, running, language);
  // A local comes and goes, and a pointer has no array until it is given one. Only an unknown name is a mistake.
  return inspector.declares(found.name) ? noted(found.key, found) : refused('ringUnknown', found);
}

/** Makes a frame only when what it shows has changed. */
export class FrameCache {
  #frame = new Memo<FrameByFollower>();
  #screen = new Memo<Frame>();

  of(running: RunningProgram | undefined, language: Language): FrameByFollower {
    const inputs = [running, running?.session.history.moment, running?.player.isPlaying, language];
    return this.#frame.of(inputs, () => {
      const frames = new Map<string, Frame>();
      const frameFor = (follower: Element) => {
        const { localName: tag } = follower;
        if (!DRAWS[tag]) return tag === 'console-screen' ? this.#screenFrame(running) : undefined;
        const names = namesOn(follower);
        const key = JSON.stringify([tag, names]);
        frames.set(key, frames.get(key) ?? structureFrame(running, tag, names, language));
        return frames.get(key);
      };
      return { kind: 'by-follower', frameFor };
    });
  }

  #screenFrame(running?: RunningProgram): Frame {
    const history = running?.session.history;
    const inputs = [history?.tick, history?.screenVersion, history?.isBeforeLine];
    return this.#screen.of(inputs, () => ({
      kind: 'screen',
      ...AT_REST,
      ...(running ? screenOf(running) : BLANK),
      show: [],
    }));
  }
}

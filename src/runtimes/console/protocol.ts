// What the page and the worker that runs a console program say to each other.
import type { CodePage } from '../source/code-pages.js';
import type { Display } from './display.js';
import type { LineLog } from './line-log.js';
import type { Dialect } from './platforms.js';

/** With no `code`, every key comes up. */
export interface KeyEvent {
  isDown: boolean;
  /** As a KeyboardEvent has them. */
  code?: string;
  key?: string;
}

/** A longer text is not typed. */
export const MAX_PASTED = 20_000;

/** To all of a program's files together. */
export const MAX_WRITTEN = 4 * 2 ** 20;

/** All that a run depends on, but its keys. Each runtime adds the program itself. */
export interface RunConfig {
  /** What the program may open, by paths from its own folder. */
  files: Record<string, Uint8Array>;
  dialect: Dialect;
  codePage: CodePage;
  /** Whether the program has no use for any one code page, and the user has chosen none. */
  takesAnyPage: boolean;
  /** Whether it moves the cursor or looks for keys, as a game does. Any other only prints, and its screen scrolls. */
  drawsScreen: boolean;
  /** Whether the browser has JSPI. */
  canSuspend: boolean;
  seed: number;
}

export type CrashReason =
  | { kind: 'index'; index: number; length: number }
  | { kind: 'library' | 'thrown' | 'raised' | 'trap'; detail: string }
  | {
      kind:
        | 'container'
        | 'outside'
        | 'freed'
        | 'null'
        | 'wild'
        | 'division'
        | 'stack'
        | 'memory'
        | 'disk'
        | 'busy'
        | 'aborted';
    };

/** Why a program is standing still. One that spins is going round a loop until a key comes or its clock says so. */
export type Wait =
  | { kind: 'sleep'; ms: number }
  | { kind: 'key'; isForLine?: boolean; hasTyped?: boolean }
  /** `isComputing`: it only stands still to show how far it has come. */
  | { kind: 'spin'; isComputing?: boolean }
  | { kind: 'ever' }
  | { kind: 'exit'; status: number }
  | { kind: 'crash'; fault: CrashReason };

export const hasEnded = ({ kind }: Wait): boolean => kind === 'exit' || kind === 'crash';

/** The words of an array that have changed, as pairs: an index, and the old value XOR the new. */
export type Patch = Uint32Array<ArrayBuffer>;

export interface MachineImage {
  /** As a TextScreen has them. */
  cells: Uint32Array;
  memory: Uint32Array;
}

export interface Tick {
  wait: Wait;
  /** How many times the program had stood still before. A long spin is many moments, and one tick. */
  moment: number;
  /** On the program's clock, in milliseconds: when it goes on. */
  due: number;
  display: Display;
  cells: Patch;
  memory: Patch;
  /** How many lines began in it, and the way back through them. The log goes when there is no more room for it. */
  lines: number;
  log?: LineLog;
}

/** Runs the program again, up to a moment that the page has a picture of. */
export interface Past extends MachineImage {
  moment: number;
  /** By the moment at which they were given. */
  keys: Map<number, KeyEvent[]>;
}

export interface MachineRequest<Config extends RunConfig = RunConfig> {
  /** Starts the program afresh, before anything else. */
  config?: Config;
  past?: Past;
  keys: KeyEvent[];
  /** It runs until there are so many ticks, or until its clock has passed `time`. */
  ticks: number;
  time: number;
  checksIndex: boolean;
}

export interface MachineReply {
  ticks: Tick[];
  /** The moment at which the question's keys were given. Absent while it is still on its way to the past. */
  keysAt?: number;
  due: number;
  /** Nothing will change until a key comes. */
  isIdle: boolean;
}

export type MachineAnswer = MachineReply | { error: string };

// What a lab and its worker say to each other. It knows of no exercise and no language.

export const MAX_ITEMS = 256;
export const MAX_TEXT_LENGTH = 200;
/** Code that draws this often in one call is taken to be drawing for ever. */
export const MAX_DRAWS = 100_000;
export const DRAWS_REPORTED = 1000;
/** How far into objects within an object the lab looks for arrays. */
export const MAX_NESTING = 2;

/**
 * Code that takes more steps in one call is taken to be endless. A step is a round of a loop or a call of a function,
 * in the pupil's own code. Work is counted and not timed, so that a busy computer gives the same verdict.
 */
export const MAX_STEPS = { javascript: 5_000_000, python: 500_000, cpp: 5_000_000 };
/** The top level may take this many times more, since it may run the pupil's own tests. */
export const LOAD_FACTOR = 10;

export const maxStepsFor = ({ kind }: LabRequest, language: keyof typeof MAX_STEPS): number =>
  MAX_STEPS[language] * (kind === 'load' ? LOAD_FACTOR : 1);

/** Printing is slow, and an endless loop that prints should be stopped as soon as any other. */
export const STEPS_TO_PRINT = { javascript: 100, python: 10, cpp: 200 };

/** A C++ object is filled with this before its constructor runs. */
export const UNSET_BYTE = 0xcd;

/** A value of the pupil's: null for nothing, and a description for whatever has no plain form. */
export type Datum = null | boolean | number | string | Datum[] | { repr: string };

export type Coordinates = [x: number, y: number];

/** What the pupil's code is handed: a value, or a tool that the worker makes. */
export type Argument =
  | { kind: 'value'; value: unknown }
  /** `random(n)` gives the scripted draws, and then seeded ones. */
  | { kind: 'random'; seed: number; script: number[] }
  /** A queue of cells, tail first. */
  | { kind: 'snake'; cells: Coordinates[] }
  | { kind: 'screen'; rows: string[] };

/** What the code prints during a quiet question is dropped. */
export type LabRequest = { isQuiet?: boolean } &
  /** `names` are the functions that will be asked for. `Queue` stands for the queue's class, whatever its name. */
  (
    | { kind: 'load'; code: string; names: string[] }
    /** Calls a function, or else a method of the object kept under the number `on`. */
    | { kind: 'call'; name: string; args: Argument[]; on?: number }
    /** Makes an object of a class, and keeps it under the number `on`. */
    | { kind: 'make'; name: string; args: Argument[]; on: number }
    /** Only looks for a function. */
    | { kind: 'seek'; name: string }
    /** Empties every slot of one of an object's arrays. */
    | { kind: 'blank'; name: string; on: number }
  );

/** A way of using a tool that the tool refuses. */
export type Misuse = 'random' | 'cell' | 'emptySnake' | 'place' | 'character' | 'input' | 'import' | 'draws' | 'steps';

export interface Thrown {
  type: string;
  message: string;
  /** Counted from 1. */
  line?: number;
  /** The part of that line, counted from 0. */
  columns?: [from: number, to: number];
  misuse?: Misuse;
}

/** A class at the top level of the code, or a function there, which may make objects too. */
export interface ClassOutline {
  name: string;
  isClass: boolean;
  bases: string[];
  /** Without those that it inherits. */
  methods: string[];
}

/** What an object offers, be it inherited or not. */
export interface Members {
  methods: string[];
  publicFields: string[];
}

export interface LabReply {
  gave: Datum;
  /**
   * Each argument after the call. `random` is its draws, each as `[n, value]`; a snake is its cells; a screen is its
   * rows.
   */
  after: Datum[];
  threw?: Thrown;
  /** The code has nothing of that name to call. */
  isMissing?: boolean;
  /** The object's numbers and arrays after the call, private ones too. */
  fields: [name: string, value: number | Datum[]][];
  steps: number;
  /** The method is declared to return nothing. */
  isVoid?: boolean;
  /** In the reply to `load`. */
  classes?: ClassOutline[];
  /** In the reply to `make`. */
  members?: Members;
}

export const NO_RESULT: LabReply = { gave: null, after: [], fields: [], steps: 0 };

// A running program as anything outside its runtime sees it. Nothing here belongs to one programming language.

interface VariableBase {
  /** How a program would write it, such as `k.x[3]`, and the last step of that. */
  path: string;
  name: string;
  /** The span by which writes to it are reported. */
  address: number;
  size: number;
  /** If it only refers to its value, as in Python: a number that is the same for all that refer to that one. */
  identity?: number;
}

/** The bits that say where a list has grown or shrunk. `resized` is for a change that either end would explain. */
export const ENDS = { addedFirst: 1, addedLast: 2, removedFirst: 4, removedLast: 8, elsewhere: 16, resized: 32 };

/** Of a list whose length the program may change. */
interface Resizing {
  /** It is written whenever the length changes. */
  address: number;
  /** All that has been done to it so far, as bits of ENDS. */
  ends(): number;
  /** False if it is too long for its items to be known. */
  isShown(): boolean;
}

/** A variable, or a part of one. It is a view: its methods tell of the moment at which they are called. */
export type Variable = VariableBase &
  (
    | { kind: 'integer'; value(): number }
    /** Anything else that is shown as one text: a fraction, a letter or a word. */
    | { kind: 'text'; value(): string }
    /** `role` is present for a library's container, which has no slots to spare. */
    | {
        kind: 'array';
        role?: 'queue' | 'stack' | 'list';
        resizing?: Resizing;
        length(): number;
        at(slot: number): Variable;
      }
    | { kind: 'record'; fields(): Variable[] }
    /** `step` is the size of what it points to. */
    | { kind: 'pointer'; step: number; value(): number; target(): Variable | undefined }
    /** A pointer to a node, or a node itself. `links` names the fields by which a node of this `type` leads to others. */
    | { kind: 'link'; type: string; links: string[]; node(): ProgramNode | undefined }
  );

/** A record that can point to more of its own type. */
export interface ProgramNode {
  address: number;
  isFreed(): boolean;
  follow(link: string): ProgramNode | undefined;
  addressOf(link: string): number;
  /** Its other fields. */
  payload(): Variable[];
  /** Where it was made: a number for the calls under way, which is 0 in the outermost, and the line. */
  origin(): { calls: number; place: number } | undefined;
}

export type VariableOf<Kind extends Variable['kind']> = Extract<Variable, { kind: Kind }>;

/** The globals, at depth 0, or the variables of one call. */
export interface Scope {
  depth: number;
  variables: Variable[];
}

/** A program, wherever in its run it stands. */
export interface Snapshot {
  /** A number for the line that it has reached. */
  readonly place: number;
  /** How many calls are under way. */
  readonly depth: number;
  /** Whether a program frees a node merely by dropping it. */
  readonly collectsGarbage?: boolean;
  /** What the language calls a link that leads nowhere, unless that is "null". */
  readonly nullText?: string;
  /** The outermost first. */
  scopes(): Scope[];
  /** Whether the program has written nothing to a variable so far. */
  isUnset(variable: Variable): boolean;
}

/** Is shown a run from its start, line by line. */
export interface RunObserver {
  write: (address: number, size: number) => void;
  /** The writes since the last call are done. With `isWait` the program waits here, or has ended. */
  reach: (time: number, isWait: boolean) => void;
  /** Some lines have run that cannot be shown. */
  skip(): void;
}

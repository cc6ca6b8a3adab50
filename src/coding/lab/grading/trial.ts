import type { Direction } from '../../../core/structures/cell.js';
import type { LabKey } from '../../../i18n/messages/lab.js';
import type { Translator } from '../../../i18n/translator.js';
import type { LabText } from './text.js';

/** What a picture is drawn with. `width` is in sixteenths of an em. */
export interface PictureContext {
  say: Translator;
  t: Translator<LabKey>;
  width: number;
}

export type Picture = (look: PictureContext) => unknown;

/** One stop on a trial's timeline. */
export interface RecordedMoment {
  picture: Picture;
  /** The calls that led here, each with its result. */
  calls: string[];
  wrongCall?: string;
}

/** Makes a trial's moments as the pupil plays. */
export interface InteractiveGame {
  readonly isOver: boolean;
  /** Turns at this moment, and drops those after it. */
  steer(moment: number, direction: Direction): void;
  /** Adds the next moment. @throws a TestFailure. */
  advance(): Promise<void>;
}

/** One game or one drill that the pupil's code went through, kept to be watched again. */
export class Trial {
  readonly moments: RecordedMoment[] = [];
  /** Whether it shows a game. A run that passes opens on its first. */
  isGame = false;
  hasFailed = false;
  /** Its place in a table of scores. */
  standing?: { row: LabText; column: (look: PictureContext) => string; score: number };
  player?: InteractiveGame;

  constructor(readonly name: LabText) {}

  show(picture: Picture, calls: string[] = []): void {
    this.moments.push({ picture, calls });
  }
}

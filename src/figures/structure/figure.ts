// What a structure must bring to have an element: its attributes, its code, its picture and its words.
import type { Attribute } from '../../core/input/attribute.js';
import type { Show } from '../../core/input/look.js';
import type { StructureFormat } from '../../core/input/structure-setup.js';
import type { Names } from '../../i18n/phrase.js';
import type { GameKey, Translator } from '../../i18n/translator.js';
import type { Explorer } from '../../ui/controllers/explorer.js';
import type { Frame, GameFrame, QueueFrame } from '../../ui/frames/frame.js';
import type { Motion } from '../../ui/motion/motion.js';
import type { Point } from '../../ui/views/array-diagram/track.js';
import type { Listing } from '../code/listing.js';

/** All that a structure is drawn from. */
export interface Drawing {
  frame: QueueFrame;
  names: Names;
  show: Show;
  /** Whether the page has listed what is shown. */
  hasOwnShow: boolean;
  say: Translator;
  /** In sixteenths of an em. */
  width: number;
  motion?: Motion;
  explorer: Explorer;
  /** How far the slider has been moved, from 0 to 1, and the slider itself. */
  bend: number;
  slider(label: GameKey): unknown;
  /** Where the board's new head is, in the measures of the picture of this class. */
  originIn(className: string): Point | undefined;
}

/** The parts of a panel that differ from one structure to the next. The words are worked out only when they have changed. */
export interface Figure {
  /** Class names for the panel. */
  look: string;
  /** A picture that stands beside the facts, and those under them. */
  beside?: unknown;
  pictures: unknown;
  /** How full it is, for the heading. */
  fullness(): unknown;
  facts(): unknown;
  /** What of the facts must be shown even without `formulas`. */
  variables?: unknown;
  /** The same picture for a screen reader. */
  table(): unknown;
  /** What the narration says before any operation. */
  opening: GameKey;
}

export interface StructureKind {
  format: StructureFormat;
  listing: Listing;
  pointers: Attribute<Names | undefined>;
  figureOf(drawing: Drawing): Figure;
  /** What it shows of a game that it follows, if not simply that game's snake. */
  frameOf?(game: GameFrame, say: Translator): Frame;
}

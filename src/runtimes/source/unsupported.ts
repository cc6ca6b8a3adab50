// What no console here can do. A program that needs it is told so by name, and not left to fail obscurely.
import type { SourceLocation } from './place.js';

export type Feature = 'graphics' | 'sockets' | 'threads' | 'catching' | 'hardware' | 'curses';

export interface UnsupportedFeature extends SourceLocation {
  feature: Feature;
  /** The word in the program that shows it. */
  word: string;
}

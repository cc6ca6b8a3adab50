// What is known of a structure that has been found in somebody's program.
import type { Pointer } from '../../i18n/phrase.js';

export interface MemorySpan {
  address: number;
  size: number;
}

export interface FoundWords {
  name: string;
  /** How full it is. "Full" and "Empty" are stressed. */
  standing: string;
  isStressed: boolean;
  facts: { pointer?: Pointer; value: string; meaning: string }[];
  /** The sum by which a pointer has just gone round the end. */
  wrap?: string;
}

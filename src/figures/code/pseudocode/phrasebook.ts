/** The pseudocode in one language. Its structure stays in the English listing: this only gives the words. */
export interface Phrasebook {
  /** The words to set in bold, with spaces between. */
  keywords: string;
  /** What is put together outside the lines: a formula's "and", and the values under the listing. */
  words: Record<'and' | 'true' | 'false', string> & Record<string, string>;
  /** Each English line, without its indent or labels. A line of only `$` blanks and shared names needs no entry. */
  lines: Record<string, string>;
}

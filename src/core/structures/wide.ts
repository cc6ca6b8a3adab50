/** Unicode's East Asian Width, by whole blocks. A test holds it to the full table, which is too large to ship. */
const WIDE_BLOCKS =
  /[\u1100-\u115f\u2329\u232a\u2630-\u2637\u268a-\u268f\u2e80-\u303e\u3041-\u3247\u3250-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{16fe0}-\u{1b2ff}\u{1d300}-\u{1d376}\u{1f200}-\u{1f2ff}\u{20000}-\u{3fffd}]/u;

/** A flag is two narrow halves. */
const EMOJI = /(?!\p{Regional_Indicator})\p{Emoji_Presentation}/u;

/** Whether a character takes two columns of a console. */
export const isWideChar = (char: string): boolean => WIDE_BLOCKS.test(char) || EMOJI.test(char);

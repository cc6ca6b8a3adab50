// A file does not say which code page it was saved in. The likeliest is the one in which it reads as words.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { bytesOf, type CodePage, decode, UNREADABLE, UTF_8 } from './code-pages.js';

export type Encoding = CodePage | 'UTF-16';

/** In order of preference, where two read equally well. */
const CANDIDATES: CodePage[] = [936, 950, 1251, 866, 1250, 852, 1252, 437, 949, 932];

/** The first bytes of each page's everyday characters and of its signs. Text in another page strays outside them. */
const EVERYDAY_LEADS: Partial<Record<CodePage, RegExp>> = {
  932: /[\x81-\x83\x88-\x97]/,
  936: /[\xa1-\xa3\xa8\xa9\xb0-\xd7]/,
  949: /[\xa1-\xa3\xa6\xb0-\xc8]/,
  950: /[\xa1\xa2\xa4-\xc6\xf9]/,
};

/** Some of what people write most often in a game's texts and comments. */
const FREQUENT =
  /[的是不一了在有蛇食物游戏遊戲分按键鍵开開始结結束移动動方向位置数數长長度上下左右，。：！■□●★◆оеаинтąęłśżźć이다의는을를에가게임키のをにはるー]/;

const DRAWING = /[─-■]/;
const LATIN_WORD = /^[A-Za-z]*(?:[ąćęłńóśźżĄĆĘŁŃÓŚŹŻáéíúñçãõàèüöäßčěřšžůý][A-Za-z]*)+$/;
const CYRILLIC_WORD = /^(?:[А-ЯЁІЇЄ]?[а-яёіїє]+|[А-ЯЁІЇЄ]+)$/;
/** No word has a letter three times running, and no Polish one has ń before a vowel, where Spanish has ñ. */
const NO_WORD = /(.)\1\1|ń[aeiou]/;
const RULED_LINE = /([─═█▀▄░▒▓])\1{2,}/g;

/** For a page of two bytes to a character. The score is in bytes, so that pages of both kinds can be compared. */
function scoreOfCharacters(text: string, page: CodePage, everyday: RegExp): number {
  let score = 0;
  for (const [char] of text.matchAll(/[^\0-\x7f]/gu)) {
    const [lead = 0, trail = 0] = bytesOf(char, page) ?? [];
    // Such a trail is usually the letter after an accented one.
    const isTrailLikely = trail > 0xa0 || page === 950 || page === 932;
    if (everyday.test(String.fromCharCode(lead)) && isTrailLikely) score += 2;
  }
  return score;
}

function scoreOfWords(text: string): number {
  let score = text.match(RULED_LINE)?.join('').length ?? 0;
  for (const [word] of text.replace(/\\[nt]/g, ' ').matchAll(/\p{L}+|[─-■]/gu)) {
    const isLatin = LATIN_WORD.test(word) && /[a-z]/i.test(word);
    const isLikely = isLatin || (CYRILLIC_WORD.test(word) && word.length > 1) || DRAWING.test(word);
    if (isLikely && !NO_WORD.test(word)) score += word.replace(/[a-z]/gi, '').length;
  }
  return score;
}

function scoreOf(bytes: Uint8Array, page: CodePage): number {
  const text = decode(bytes, page);
  const everyday = EVERYDAY_LEADS[page];
  const count = (test: (char: string) => boolean) => [...text].filter(test).length;
  const bytesEach = everyday ? 2 : 1;
  const reading = everyday ? scoreOfCharacters(text, page, everyday) : scoreOfWords(text);
  return reading + bytesEach * count((char) => FREQUENT.test(char)) - 4 * count((char) => char === UNREADABLE);
}

/** The files of one project were saved on one computer, so they are judged together. */
export function likeliestPage(files: Uint8Array[]): CodePage {
  const scores = CANDIDATES.map((page) => files.reduce((sum, bytes) => sum + scoreOf(bytes, page), 0));
  return CANDIDATES[scores.indexOf(Math.max(...scores))] ?? UTF_8;
}

/** Undefined for a file in a code page. */
export function readUnicode(bytes: Uint8Array): { text: string; encoding: Encoding } | undefined {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return { text, encoding: encoding === 'utf-8' ? UTF_8 : 'UTF-16' };
  } catch {
    return undefined;
  }
}

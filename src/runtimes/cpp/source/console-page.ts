import { bytesOf, type CodePage, UTF_8 } from '../../source/code-pages.js';
import { codeOf, literalsIn } from './lexer.js';

const ASKS_FOR_UTF_8 = /\b(65001|CP_UTF8|_O_U8TEXT|_O_U16TEXT|_O_WTEXT)\b|\.UTF-?8/i;
const ASKS_FOR_WINDOWS_PAGE = /\b(setlocale|locale|125[012])\b/;
/** So few characters may well be the same in both kinds of Chinese. */
const FEW = 12;
const EAST_ASIAN: CodePage[] = [936, 950, 949, 932];

/** The pages that a console of the author's country would have, the likeliest first. */
function pagesFor(printed: string, texts: string[], savedIn?: CodePage): CodePage[] {
  if (savedIn && EAST_ASIAN.includes(savedIn)) return [savedIn];
  const whole = texts.join('\n');
  if (/\p{Script=Hangul}/u.test(whole)) return [949];
  if (/[ぁ-ヺ]/.test(whole)) return [932];
  const han = whole.match(/\p{Script=Han}/gu);
  // Big5 lacks the simplified characters, but GBK has the traditional ones too.
  if (han) return han.every((char) => bytesOf(char, 950)) && han.length > FEW ? [950, 936] : [936, 950];

  // A Western console starts in its DOS page, unless the program asks for another.
  const isAsked = ASKS_FOR_WINDOWS_PAGE.test(texts.map(codeOf).join() + printed);
  if (/\p{Script=Cyrillic}/u.test(printed)) return isAsked ? [1251] : [866, 1251];
  return isAsked && /[^\0-\x7f]/.test(printed) ? [1250, 1252, 437] : [437, 852];
}

/** The code page in which a program's texts come out as its author saw them. */
export function consolePageOf(texts: string[], savedIn?: CodePage): CodePage {
  const printed = texts.flatMap(literalsIn).join(' ');
  if (ASKS_FOR_UTF_8.test(texts.map(codeOf).join() + printed)) return UTF_8;
  const chars = [...new Set(printed)];
  const holdsAll = (page: CodePage) => chars.every((char) => bytesOf(char, page));
  return pagesFor(printed, texts, savedIn).find(holdsAll) ?? UTF_8;
}

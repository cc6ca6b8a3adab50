// How a console, or an old editor, turns bytes into characters.
import { range } from '../../core/structures/bounds.js';
import { isWideChar } from '../../core/structures/wide.js';

/** The name that TextDecoder knows each by. Browsers have none for the two in UPPER_HALVES. */
const LABELS = {
  437: '',
  852: '',
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  1250: 'windows-1250',
  1251: 'windows-1251',
  1252: 'windows-1252',
  65001: 'utf-8',
};
export type CodePage = keyof typeof LABELS;
export const CODE_PAGES = Object.keys(LABELS).map(Number) as CodePage[];
export const UTF_8 = 65001;

const DOUBLE_BYTE: CodePage[] = [932, 936, 949, 950];

/** The characters of bytes 128 to 255. */
const UPPER_HALVES: Partial<Record<CodePage, string>> = {
  437:
    'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
    '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0',
  852:
    'ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐' +
    '└┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\u00ad˝˛ˇ˘§÷¸°¨˙űŘř■\u00a0',
};

const QUESTION_MARK = 63;
export const UNREADABLE = '\ufffd';

export const codePageOf = (number: number): CodePage | undefined => CODE_PAGES.find((page) => page === number);

/** Decodes a stream, in which a character's bytes may come in different pieces. */
export function decoderFor(page: CodePage): (bytes: Uint8Array) => string {
  const upperHalf = UPPER_HALVES[page];
  if (upperHalf)
    return (bytes) =>
      bytes.reduce((text, byte) => text + (byte < 128 ? String.fromCharCode(byte) : upperHalf[byte - 128]), '');
  const decoder = new TextDecoder(LABELS[page]);
  return (bytes) => decoder.decode(bytes, { stream: true });
}

export const decode = (bytes: Uint8Array, page: CodePage): string => decoderFor(page)(bytes);

const tables = new Map<CodePage, Map<string, number[]>>();

/** Browsers encode only to UTF-8, so the table is made by decoding every sequence of bytes. */
function tableOf(page: CodePage): Map<string, number[]> {
  const known = tables.get(page);
  if (known) return known;
  const singles = range(0x80, 0x80).map((byte) => [byte]);
  const leads = DOUBLE_BYTE.includes(page) ? range(0x81, 0x7e) : [];
  const pairs = leads.flatMap((lead) => range(0x40, 0xbf).map((trail) => [lead, trail]));
  const sequences = [...singles, ...pairs];
  // The blank ends a sequence that is incomplete.
  const chars = decode(Uint8Array.from(sequences.flatMap((bytes) => [...bytes, 32, 10])), page).split(' \n');
  const table = new Map(sequences.map((bytes, place) => [chars[place] ?? UNREADABLE, bytes]));
  table.delete(UNREADABLE);
  tables.set(page, table);
  return table;
}

/** Undefined if the page has no such character. */
export function bytesOf(char: string, page: CodePage): number[] | undefined {
  if (char < '\x80' || page === UTF_8) return [...new TextEncoder().encode(char)];
  return tableOf(page).get(char);
}

export const encode = (text: string, page: CodePage): Uint8Array =>
  Uint8Array.from([...text].flatMap((char) => bytesOf(char, page) ?? QUESTION_MARK));

/** An East Asian console gives two columns to whatever takes two bytes, even ■ and ─. */
export function takesTwoColumns(char: string, page: CodePage): boolean {
  if (char < '\x80') return false;
  return isWideChar(char) || (DOUBLE_BYTE.includes(page) && bytesOf(char, page)?.length === 2);
}

/**
 * FNV-1a, four bytes at a time. It notices damage, and is no proof against a forger. A digest would be, but the
 * browser's needs https, and one in script takes seconds over Clang.
 */
export function checksumOf(buffer: ArrayBuffer): string {
  const words = new Int32Array(buffer, 0, buffer.byteLength >> 2);
  const rest = new Uint8Array(buffer, words.byteLength);
  let sum = 0x811c9dc5 | 0;
  for (let place = 0; place < words.length; place++) sum = Math.imul(sum ^ (words[place] ?? 0), 0x01000193);
  for (const byte of rest) sum = Math.imul(sum ^ byte, 0x01000193);
  return `${buffer.byteLength}-${(sum >>> 0).toString(16)}`;
}

export const checksumOfText = (text: string): string => checksumOf(new TextEncoder().encode(text).buffer);

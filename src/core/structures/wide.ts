import { eastAsianWidth } from 'get-east-asian-width';

/** Whether a character takes two columns of a console. */
export const isWideChar = (char: string): boolean => eastAsianWidth(char.codePointAt(0) ?? 0) === 2;

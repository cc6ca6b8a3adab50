export const wordsIn = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];

export const lastNameIn = (path: string): string => wordsIn(path).at(-1) ?? '';

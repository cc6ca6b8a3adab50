/// <reference types="vite/types/importMeta.d.ts" />

/** The file and all that it imports, as the text of one script. See scripts/build/script-text.js. */
declare module '*?script' {
  const text: string;
  export default text;
}

declare module '*?raw' {
  const text: string;
  export default text;
}

/** A script knows its own address only while it first runs. */
const runningScript = (globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src;

/** Each language has its own pages, in the builder's folder. */
export const pageAddress = (file: string): string => new URL(file, location.href).href;

/** All languages share the scripts, which lie beside this one. */
export const scriptAddress = (file: string): string => new URL(file, runningScript || location.href).href;

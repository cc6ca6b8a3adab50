/** The address of the classic script that holds this code. It is known only while that script first runs. */
export const SCRIPT_ADDRESS = (globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src;

/** A page of many figures may hold back the first drawing of each, until its promise resolves. */
export const heldBack = new WeakMap<Element, Promise<void>>();

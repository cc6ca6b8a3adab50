/**
 * Copies a program, or a part of one. The structures need no code for this, as long as they keep to one convention,
 * which test/unit/copy.test.js holds:
 *
 * - All state is in ordinary fields: no `#private` field, no function that has captured `this`, no Map or Set.
 * - Plain objects, such as cells, and whatever lies in an array are never changed, so copies share them.
 */
export function copyOf<T>(original: T): T {
  return copy(original, new Map()) as T;
}

/** `copies` lets two structures that share a log share its copy. */
function copy(value: unknown, copies: Map<object, object>): unknown {
  if (typeof value !== 'object' || value === null || value.constructor === Object) return value;
  if (Array.isArray(value) || isTypedArray(value)) return value.slice();
  if (copies.has(value)) return copies.get(value);

  const twin: Record<string, unknown> = Object.create(Object.getPrototypeOf(value));
  copies.set(value, twin);
  for (const name of Object.keys(value)) twin[name] = copy(value[name as keyof object], copies);
  return twin;
}

const isTypedArray = (value: object): value is Uint8Array => ArrayBuffer.isView(value);

import * as v from 'valibot';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const listOf = <S extends v.GenericSchema>(item: S, most: number) => v.pipe(v.array(item), v.maxLength(most));

const isPlainObject = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** An object, read as a Map. Any id can then be a key, `__proto__` too. */
export const mapOf = <S extends v.GenericSchema>(value: S) =>
  v.pipe(
    v.custom<object>(isPlainObject),
    v.transform((object) => new Map<string, unknown>(Object.entries(object))),
    v.map(v.string(), value),
  );

export const toJson = (value: unknown): string =>
  JSON.stringify(value, (_, each: unknown) => (each instanceof Map ? Object.fromEntries(each) : each));

/** JSON, as text or already parsed. What is damaged, or from a later version, gives undefined. */
export function fromJson<S extends v.GenericSchema>(schema: S, saved: unknown): v.InferOutput<S> | undefined {
  try {
    // `parse` would throw where nothing is saved yet, and an error's stack makes Chromium read the whole script again.
    const result = v.safeParse(schema, typeof saved === 'string' ? JSON.parse(saved) : saved, { abortEarly: true });
    return result.success ? result.output : undefined;
  } catch {
    return undefined;
  }
}

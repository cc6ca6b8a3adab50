/** Works out each result once, and keeps it for as long as its first argument lives. That object must never change. */
export function memoize<Subject extends object, Result, Key = void>(
  compute: (subject: Subject, key: Key) => Result,
): (subject: Subject, key: Key) => Result {
  const known = new WeakMap<Subject, Map<Key, Result>>();
  return (subject, key) => {
    const results = known.get(subject) ?? new Map<Key, Result>();
    const result = results.get(key) ?? compute(subject, key);
    known.set(subject, results.set(key, result));
    return result;
  };
}

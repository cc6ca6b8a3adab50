/** A chunk's file name, and the names of all that it imports, however indirectly. A library is named as it is imported. */
export function importedBy({ fileName }, chunks) {
  const names = new Set([fileName]);
  // A Set's loop also visits what is added on the way.
  for (const name of names) for (const imported of chunks[name]?.imports ?? []) names.add(imported);
  return [...names];
}

// The translations that have been loaded. English is not among them: each part of the kit imports its own.

/** A language's tag, which is also the name of its folder in locales/, such as `pl` or `zh-Hans`. */
export type Language = string;

/** A message is its text, with `{placeholders}`. The build turns one that has a plural or a select into a function. */
export type Message = string | ((args: object) => unknown[]);
export type Catalogue<Key extends string = string> = Record<Key, Message>;

/** By language, and then by the name under which a catalogue is exported, such as `game` or `quiz`. */
const translations = new Map<Language, Record<string, Catalogue>>([['en', {}]]);
/** Asking Intl takes time, and every element asks at every drawing. */
const resolvedTags = new Map<string, Language>();
const listeners = new Set<() => void>();
/** Languages that are fetched only when something is to be shown in them. */
const loaders = new Map<Language, () => Promise<unknown>>();

/** Takes what `import.meta.glob` gives for some files in locales/: their exports, by path. */
export function addTranslations(modules: Record<string, Record<string, Catalogue>>): void {
  for (const [path, catalogues] of Object.entries(modules)) {
    const [, language = ''] = /locales\/([^/]+)\//.exec(path) ?? [];
    translations.set(language, { ...translations.get(language), ...catalogues });
  }
  resolvedTags.clear();
  for (const listener of listeners) listener();
}

/** Takes what `import.meta.glob` gives for entries/locales/ when it is not eager: a function that imports each. */
export function addLazyTranslations(imports: Record<string, () => Promise<unknown>>): void {
  for (const [path, load] of Object.entries(imports)) loaders.set(path.replace(/^.*\/|\.ts$/g, ''), load);
  resolvedTags.clear();
}

/** Returns a function that stops the calls. */
export function onTranslationsAdded(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const translationOf = (name: string, language: Language): Catalogue | undefined =>
  translations.get(language)?.[name];

/** English comes first. */
export const loadedLanguages = (): Language[] => [...translations.keys()];

const isKnown = (language: Language) => translations.has(language) || loaders.has(language);

function nearestTo(tag: string): Language | undefined {
  if (isKnown(tag)) return tag;
  try {
    const { language, script } = new Intl.Locale(tag.trim().replaceAll('_', '-')).maximize();
    return [`${language}-${script}`, language].find(isKnown);
  } catch {
    return undefined;
  }
}

/** The language that serves a tag such as `pl-PL` or `zh-TW`; English if none does, and until a lazy one has come. */
export function resolveLanguage(tag: string): Language {
  const language = resolvedTags.get(tag) ?? nearestTo(tag) ?? 'en';
  resolvedTags.set(tag, language);
  if (translations.has(language)) return language;
  void loaders.get(language)?.();
  return 'en';
}

/** Resolves once the language that serves a tag is there. */
export async function loadLanguage(tag: string): Promise<void> {
  if (!translations.has(tag)) await loaders.get(nearestTo(tag) ?? '')?.();
}

/** As much of Eleventy as we use. It ships no types of its own. */
declare module '@11ty/eleventy' {
  interface FrontMatter {
    setUseGitIgnore(isUsed: boolean): void;
    setTemplateFormats(formats: string): void;
    setDataDeepMerge(isDeep: boolean): void;
    setNunjucksEnvironmentOptions(options: Record<string, boolean>): void;
    addGlobalData(name: string, value: unknown): void;
    addFilter(name: string, filter: (...args: never[]) => unknown): void;
  }

  export default class Eleventy {
    constructor(
      input: string,
      output: string,
      options: { configPath: false; quietMode: boolean; config(settings: FrontMatter): void },
    );
    toJSON(): Promise<{ url: string; content: string }[]>;
  }
}

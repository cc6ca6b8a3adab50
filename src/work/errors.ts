/** For what a browser or an LMS may refuse, and the page can do without. */
export function tryCall<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** One refusal must not cost the rest, so it is thrown only at the end. */
export function doAll(steps: (() => void)[]): void {
  const errors: unknown[] = [];
  for (const step of steps) {
    try {
      step();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

/** The same error, with the place where it was found in front of its message. */
export const errorAt = (place: string, cause: unknown): Error =>
  new Error(`${place}: ${cause instanceof Error ? cause.message : cause}`, { cause });

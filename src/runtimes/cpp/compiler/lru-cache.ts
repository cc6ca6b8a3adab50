/** Keeps the results that were last asked for. */
export class LruCache<T> {
  /** A map's order is that of insertion, so the stalest comes first. */
  #results = new Map<string, T>();

  constructor(private most: number) {}

  /** `inputs` is all that the result depends on. */
  async get(inputs: unknown, make: () => Promise<T>): Promise<T> {
    const key = JSON.stringify(inputs);
    const result = this.#results.get(key) ?? (await make());
    this.#results.delete(key);
    this.#results.set(key, result);
    const [stalest = key] = this.#results.keys();
    if (this.#results.size > this.most) this.#results.delete(stalest);
    return result;
  }
}

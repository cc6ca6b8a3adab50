import { type Attribute, attributeName } from '../../core/input/attribute.js';
import { type InputError, readNamed } from '../../core/input/input-error.js';
import type { Host } from './connection.js';
import type { Problems } from './problems.js';

/** Attributes by the names of their properties. */
type Table = Record<string, Attribute<unknown>>;
export type ValuesOf<T extends Table> = { readonly [Name in keyof T]: T[Name]['fallback'] };

interface Group {
  table: Table;
  values: Record<string, unknown>;
  onChange?(before: Record<string, unknown>): void;
}

/**
 * Turns what the page gave an element into checked values. The properties keep the page's own text; a bad value is
 * reported, and its default stands in.
 */
export class Attributes {
  #groups: Group[] = [];
  /** What each property held when it was last read. */
  #lastRead = new Map<string, unknown>();
  /** Each outranks the page's value, until the page gives another. */
  #overrides = new Map<string, { value: string; pageValue: unknown }>();

  constructor(
    private host: Host,
    private problems: Problems,
  ) {}

  /** The values of a table's attributes, kept up to date. `onChange` is called for the first reading too. */
  read<T extends Table>(table: T, onChange?: (before: ValuesOf<T>) => void): ValuesOf<T> {
    const values = Object.fromEntries(Object.entries(table).map(([name, { fallback }]) => [name, fallback]));
    this.#groups.push({ table, values, onChange });
    return values as ValuesOf<T>;
  }

  /** Lets values from elsewhere, such as a link, stand in for the page's. They replace any earlier ones. */
  override(values: Record<string, string>): void {
    this.#overrides.clear();
    for (const [name, value] of Object.entries(values)) {
      this.#overrides.set(name, { value, pageValue: Reflect.get(this.host, name) });
    }
    this.host.requestUpdate();
  }

  /** A property's value before it is checked: the stand-in if there is one, or else the page's. */
  raw(name: string): unknown {
    const pageValue: unknown = Reflect.get(this.host, name);
    const override = this.#overrides.get(name);
    return override && Object.is(override.pageValue, pageValue) ? override.value : pageValue;
  }

  /** Reads what has changed. Several changes made together are seen together. */
  flush(): void {
    // Any change to a property has asked for an update.
    if (!this.host.isUpdatePending) return;

    const changes = this.#groups.map((group) => ({ group, before: this.#refresh(group) }));
    for (const { group, before } of changes) if (before) group.onChange?.(before);
  }

  /** Gives the group's earlier values, if any has changed. */
  #refresh({ table, values }: Group): Group['values'] | undefined {
    let before: Group['values'] | undefined;
    for (const [name, attribute] of Object.entries(table)) {
      const raw = this.raw(name);
      if (this.#lastRead.has(name) && Object.is(this.#lastRead.get(name), raw)) continue;
      this.#lastRead.set(name, raw);
      before ??= { ...values };
      values[name] = this.#check(name, attribute, raw);
    }
    return before;
  }

  #check(name: string, { read, fallback, bare }: Attribute<unknown>, raw: unknown): unknown {
    const errors: InputError[] = [];
    const value = raw === '' ? bare : readNamed(attributeName(name), raw, read, (error) => errors.push(error));
    this.problems.set(name, errors);
    return value ?? fallback;
  }
}

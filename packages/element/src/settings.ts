import type { Catalog } from './names';
import { asSwitch, type Reader } from './readers';

interface Entry {
  /** What the host set: a value, or a text that stands for one. */
  readonly given: unknown;
  readonly value?: unknown;
  readonly error?: Error;
}

/** A template that has no value for an attribute leaves it blank. Only a switch is on for being there. */
const isUnset = (given: unknown, read: Reader | undefined): boolean =>
  given === null || (typeof given === 'string' && !given.trim() && read !== asSwitch);

/** What a host has set on an element, by attribute or by property. */
export class Settings {
  readonly #entries = new Map<string, Entry>();
  readonly #readers: Record<string, Reader>;
  readonly #catalog: Catalog;

  constructor(readers: Record<string, Reader>, catalog: Catalog) {
    this.#readers = readers;
    this.#catalog = catalog;
  }

  get error(): Error | undefined {
    return [...this.#entries.values()].find((entry) => entry.error)?.error;
  }

  get values(): Record<string, unknown> {
    return Object.fromEntries(Array.from(this.#entries, ([name, { value }]) => [name, value]));
  }

  get(name: string): unknown {
    return this.#entries.get(name)?.given;
  }

  set(name: string, given: unknown): void {
    // To read a text again would make a new bot or ghost of it, and report a mistake twice.
    if (typeof given === 'string' && given === this.get(name)) return;
    const read = this.#readers[name];
    try {
      const value = isUnset(given, read) ? undefined : read ? read(given, name, this.#catalog) : given;
      this.#entries.set(name, { given, value });
    } catch (error) {
      this.#entries.set(name, { given, error: error as Error });
    }
  }
}

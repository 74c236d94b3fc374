import type { Rules, SnakeGameProps } from '@snakekit/react-snake';
import { type Name, read, READERS, type Setting } from './readers';

interface Entry {
  /** What the host set: a value, or a text that stands for one. */
  readonly given: unknown;
  /** While a new value loads, or after a bad one, this is the last good one. */
  value: unknown;
  isLoading?: boolean;
  error?: Error;
}

/** What a host has set on an element, by attribute or by property. */
export class Settings {
  readonly #entries = new Map<Name, Entry>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isLoading(): boolean {
    return [...this.#entries.values()].some((entry) => entry.isLoading);
  }

  get error(): Error | undefined {
    return [...this.#entries.values()].find((entry) => entry.error)?.error;
  }

  get(name: Name): unknown {
    return this.#entries.get(name)?.given;
  }

  /** A text is read alike as an attribute and as a property, since Vue and Svelte set the one for the other. */
  set(name: Name, given: unknown): void {
    const before = this.#entries.get(name);
    const isText = typeof given === 'string' && name in READERS;
    if (isText && given === before?.given && !before.error) return;
    const entry: Entry = { given, value: before?.value };
    this.#entries.set(name, entry);
    try {
      const value = isText ? read(name as Setting, given) : (given ?? undefined);
      if (value instanceof Promise) void this.#load(entry, value);
      else entry.value = value;
    } catch (error) {
      entry.error = error as Error;
    }
    this.#onChange();
  }

  async #load(entry: Entry, value: unknown): Promise<void> {
    entry.isLoading = true;
    try {
      entry.value = await value;
    } catch (error) {
      entry.error = error as Error;
    }
    entry.isLoading = false;
    this.#onChange();
  }

  /** The settings as props. A level, modes and a list of bots become part of the rules. */
  toProps(): SnakeGameProps {
    const values = Object.fromEntries(Array.from(this.#entries, ([name, { value }]) => [name, value]));
    const { level, modes, ...props } = values as SnakeGameProps & { level?: Rules; modes?: Rules['modes'] };
    const seats = Array.isArray(props.bot) && props.bot.length > 1 && { players: props.bot.length };
    if (!level && !modes && !seats) return props;
    return { ...props, rules: { ...level, ...seats, ...props.rules, ...(modes && { modes }) } };
  }
}

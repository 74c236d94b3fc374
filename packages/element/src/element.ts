import type { SnakeActions, SnakeGameProps } from '@snakekit/react-snake';
import { type FunctionComponent, h, render, type VNode } from 'preact';
import { type Wrapper, WrapperContext } from '../../react-snake/src/hooks/wrapper';
// Through the package's entry, all that it exports would land in this file.
import { SnakeGame } from '../../react-snake/src/SnakeGame';
import css from './element.css?raw';
import { type Callback, EVENTS, type Name, READERS } from './readers';
import { Settings } from './settings';

const NAMES = [...Object.keys(READERS), ...Object.keys(EVENTS)] as Name[];

/** `storage-key`, and `storagekey`, which is what HTML makes of `storageKey`. */
const NAME_OF_ATTRIBUTE = new Map(
  Object.keys(READERS).flatMap((name) =>
    [name.replace(/[A-Z]/g, '-$&'), name].map((attribute) => [attribute.toLowerCase(), name as Name]),
  ),
);

type Command = Exclude<keyof SnakeActions, 'snapshot' | 'save'>;
const COMMANDS = Object.keys({
  start: true,
  pause: true,
  resume: true,
  restart: true,
  quit: true,
  turn: true,
  setSound: true,
  setTurnBased: true,
} satisfies Record<Command, true>) as Command[];

/** A game that is running cannot wait for a file. */
const URGENT: readonly Command[] = ['pause', 'quit', 'turn'];

// The build puts Preact in React's place, which the types of neither know.
const Game = SnakeGame as unknown as FunctionComponent<object>;
const WrapperProvider = WrapperContext.Provider as unknown as FunctionComponent<{ value: Wrapper }>;

/** A server has no `HTMLElement`, and Nuxt or SvelteKit import a page's modules there too. */
const Base = globalThis.HTMLElement ?? Object;

/** `<SnakeGame>` in a shadow root. */
export class SnakeElement extends Base {
  static readonly observedAttributes = [...NAME_OF_ATTRIBUTE.keys()];

  static {
    const { prototype } = this;
    for (const name of NAMES) {
      Object.defineProperty(prototype, name, {
        configurable: true,
        get(this: SnakeElement) {
          return this.#settings.get(name);
        },
        set(this: SnakeElement, value: unknown) {
          this.#settings.set(name, value);
        },
      });
    }
    // `resume` is both a prop and a method. It keeps the prop's setter, and reads as the method.
    for (const command of COMMANDS) {
      function method(this: SnakeElement, ...args: unknown[]): void {
        this.#calls.push({ command, args });
        this.#update();
      }
      Object.defineProperty(prototype, command, { configurable: true, get: () => method });
    }
  }

  readonly #shadow = this.attachShadow({ mode: 'open' });
  readonly #settings = new Settings(() => this.#updateSoon());
  /** Holds the game while the element is off the page, and its components are unmounted. */
  #kept: unknown;
  readonly #keep = <Kept>(create: () => Kept): Kept => (this.#kept ??= create()) as Kept;
  /** Calls that wait for the game to load, or to be on the page. */
  readonly #calls: { command: Command; args: unknown[] }[] = [];
  /** Properties that were set before the script had loaded. They go before attributes. */
  readonly #early = new Map<Name, unknown>();
  #actions: SnakeActions | undefined;
  #props: SnakeGameProps | undefined;
  #reported: Error | undefined;
  #isStale = true;
  #isPlaying = false;

  constructor() {
    super();
    for (const name of NAMES.filter((own) => Object.hasOwn(this, own))) {
      this.#early.set(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
      this.#settings.set(name, this.#early.get(name));
    }
  }

  attributeChangedCallback(attribute: string, before: string | null, text: string | null): void {
    const name = NAME_OF_ATTRIBUTE.get(attribute)!;
    if (before !== null || !this.#early.has(name)) this.#settings.set(name, text);
  }

  connectedCallback(): void {
    this.#early.clear();
    if (!this.#shadow.adoptedStyleSheets?.length) this.#adoptStyles();
    this.#updateSoon();
  }

  /** A move is a removal and an insertion, so by the time of the update it has changed nothing. */
  disconnectedCallback(): void {
    this.#updateSoon();
  }

  /** The game's listeners and sheets belong to the old document. */
  adoptedCallback(): void {
    render(null, this.#shadow);
  }

  snapshot(): ReturnType<SnakeActions['snapshot']> {
    this.#update();
    if (this.#actions) return this.#actions.snapshot();
    throw (
      this.#settings.error ?? new Error('<snake-game> has no game until it is on the page and has loaded.')
    );
  }

  save(): ReturnType<SnakeActions['save']> {
    this.#update();
    return this.#actions ? this.#actions.save() : this.#settings.toProps().resume;
  }

  #adoptStyles(): void {
    const view = this.ownerDocument.defaultView;
    // Neither a document with no window nor the jsdom of a host's tests has any use for them.
    if (!view || !this.#shadow.adoptedStyleSheets) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    this.#shadow.adoptedStyleSheets = [sheet];
  }

  #updateSoon(): void {
    this.#isStale = true;
    queueMicrotask(() => this.#update());
  }

  #update(): void {
    const { isLoading, error } = this.#settings;
    if (this.#isStale) {
      this.#isStale = false;
      // Settings apply together, and only when all are good: a game is never played under half of its rules.
      if (!isLoading && !error) this.#props = this.#settings.toProps();
      render(this.isConnected ? this.#content(error) : null, this.#shadow);
      if (error && error !== this.#reported) this.#tell('onError', (this.#reported = error));
    }
    this.#makeCalls();
  }

  #makeCalls(): void {
    while (this.#actions && this.isConnected && this.#calls.length) {
      const { command, args } = this.#calls[0]!;
      if (this.#settings.isLoading && !(this.#isPlaying && URGENT.includes(command))) return;
      this.#calls.shift();
      Reflect.apply(this.#actions[command], this.#actions, args);
    }
  }

  readonly #keepActions = (actions: SnakeActions | null): void => {
    this.#actions = actions ?? this.#actions;
  };

  #content(error: Error | undefined): unknown[] {
    const callbacks = (Object.keys(EVENTS) as Callback[]).map((name) => [
      name,
      (detail: unknown) => this.#tell(name, detail),
    ]);
    const props = {
      ...this.#props,
      ...Object.fromEntries(callbacks),
      ...this.#slots(),
      ref: this.#keepActions,
    };
    const wrapper = { keep: this.#keep };
    return [
      error && h('p', { role: 'alert', class: 'alert' }, error.message),
      this.#props && h(WrapperProvider, { value: wrapper }, h(Game, props)),
    ];
  }

  /** A child with `slot="result"` takes the place of that screen. The others go below the screens' buttons. */
  #slots(): { screens: Record<string, VNode<{ name: string }>>; children: unknown } {
    const names = ['start', 'pause', 'result'].filter((name) =>
      this.querySelector(`:scope > [slot=${name}]`),
    );
    return {
      screens: Object.fromEntries(names.map((name) => [name, h('slot', { name })])),
      children: h('slot', {}),
    };
  }

  #tell(name: Callback, detail: unknown): void {
    const callback = this.#settings.get(name) as ((detail: unknown) => void) | undefined;
    const isError = name === 'onError';
    if (name === 'onStatusChange') this.#isPlaying = detail === 'playing';
    // An `error` that bubbled would reach the page's `onerror`, as if nothing had caught it.
    const event = new CustomEvent(EVENTS[name], {
      detail,
      bubbles: !isError,
      composed: true,
      cancelable: isError,
    });
    const isUnhandled = this.dispatchEvent(event) && !callback;
    if (isError && isUnhandled) console.error(detail);
    callback?.(detail);
  }
}

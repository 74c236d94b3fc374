import type { Locale, Preset, SnakeActions } from '@snakekit/react-snake';
import { type ComponentChild, h, render } from 'preact';
import { adoptSheet } from '../../react-snake/src/styles/sheet';
import { CONTROLS_CSS } from '../../react-snake/src/styles/sheets';
import css from './element.css?raw';
import { langOf, localeFor, watchLang } from './language';
import type { Catalog } from './names';
import { Settings } from './settings';
import { attributeOf, type Tag } from './tag';

export type Props = Record<string, unknown>;

/** A server has no `HTMLElement`, and Nuxt or SvelteKit import a page's modules there too. */
const Base = globalThis.HTMLElement ?? Object;

/** A component in a shadow root, with its props as attributes and properties, and its callbacks as events. */
export abstract class SnakeElement extends Base {
  declare static readonly tag: Tag;
  declare static readonly catalog: Catalog;

  /** What a page's own mode or bot needs. A classic script can export nothing, and the game sets no global. */
  static get board(): object {
    return this.catalog.board();
  }

  /** Makes this class the element for a tag, unless a script has done so already. */
  static define(this: CustomElementConstructor, tag: Tag, catalog: Catalog): void {
    if (!globalThis.customElements || customElements.get(tag.name)) return;
    for (const name of propertiesOf(tag)) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: SnakeElement) {
          return this.#settings.get(name);
        },
        set(this: SnakeElement, value: unknown) {
          this.#set(name, value);
        },
      });
    }
    // `resume` is both a setting and a command. It keeps the setter, and reads as the method.
    for (const command of tag.commands) {
      function method(this: SnakeElement, ...args: unknown[]): void {
        this.#call(command, args);
      }
      Object.defineProperty(this.prototype, command, { configurable: true, get: () => method });
    }
    Object.assign(this, { tag, catalog, observedAttributes: Object.keys(tag.settings).flatMap(spellingsOf) });
    customElements.define(tag.name, this);
  }

  readonly #tag: Tag;
  readonly #catalog: Catalog;
  readonly #settings: Settings;
  readonly #shadow = this.attachShadow({ mode: 'open' });
  /** Hears of a child that a framework adds late, and of a change of the page's language. */
  readonly #observer = new MutationObserver(() => this.#updateSoon());
  /** Properties that were set before the script had loaded. They go before attributes. */
  readonly #early = new Set<string>();
  /** Off the page there is no game to act on. */
  readonly #callsOnInsertion: (() => void)[] = [];
  #actions: SnakeActions | undefined;
  #goodValues: Props | undefined;
  #reported: Error | undefined;
  #dropControls: (() => void) | undefined;
  #isStale = true;
  /** WebKit's parser hands over attributes one by one, with microtasks between, before `connectedCallback`. */
  #hasAllAttributes = false;

  constructor() {
    super();
    const { tag, catalog } = new.target;
    this.#tag = tag;
    this.#catalog = catalog;
    this.#settings = new Settings(tag.settings, catalog);
    for (const name of propertiesOf(tag).filter((own) => Object.hasOwn(this, own))) {
      this.#early.add(name);
      this.#settings.set(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
    }
  }

  /** The component, given the settings, the callbacks, the slots and a ref. */
  protected abstract view(props: Props): unknown;

  attributeChangedCallback(attribute: string, before: string | null, text: string | null): void {
    const name = Object.keys(this.#tag.settings).find((each) => spellingsOf(each).includes(attribute))!;
    if (before !== null || !this.#early.has(name)) this.#set(name, text);
  }

  connectedCallback(): void {
    this.#hasAllAttributes = true;
    this.#early.clear();
    this.#observer.observe(this, { childList: true, subtree: true, attributeFilter: ['slot'] });
    watchLang(this, this.#observer);
    this.#adoptStyles();
    this.#updateSoon();
  }

  /** A move is a removal and an insertion, so by the time of the update it has changed nothing. */
  disconnectedCallback(): void {
    this.#observer.disconnect();
    this.#dropControls?.();
    this.#dropControls = undefined;
    this.#updateSoon();
  }

  /** The game's listeners and sheets belong to the old document. */
  adoptedCallback(): void {
    render(null, this.#shadow);
  }

  /** The component's ref with every setting applied, or the reason why there is none. */
  protected current(): { actions: SnakeActions | undefined; values: Props; error: Error | undefined } {
    this.#update();
    return { actions: this.#actions, values: this.#settings.values, error: this.#settings.error };
  }

  #set(name: string, given: unknown): void {
    this.#settings.set(name, given);
    this.#updateSoon();
  }

  #call(command: string, args: unknown[]): void {
    if (!this.isConnected) return void this.#callsOnInsertion.push(() => this.#call(command, args));
    const { actions } = this.current();
    if (actions) Reflect.apply(Reflect.get(actions, command), actions, args);
  }

  #adoptStyles(): void {
    const view = this.ownerDocument.defaultView;
    // Neither a document with no window nor the jsdom of a host's tests has any use for them.
    if (!view || this.#shadow.adoptedStyleSheets?.length !== 0) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    this.#shadow.adoptedStyleSheets = [sheet];
  }

  /** Settings that a script makes in a row apply together. */
  #updateSoon(): void {
    this.#isStale = true;
    if (this.#hasAllAttributes) queueMicrotask(() => this.#update());
  }

  #update(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const { error, values } = this.#settings;
    // A game is never played under half of its rules.
    if (!error) this.#goodValues = values;
    if (!this.isConnected) return render(null, this.#shadow);

    // Children stay in the page's tree, which the sheets of the shadow root do not reach.
    if (this.firstElementChild) this.#dropControls ??= adoptSheet(this, CONTROLS_CSS);
    const alert = error && h('p', { role: 'alert', part: 'alert' }, error.message);
    const game = this.#goodValues && this.view(this.#propsOf(this.#goodValues));
    render([alert, game as ComponentChild], this.#shadow);
    if (error && error !== this.#reported) this.#tell('onError', (this.#reported = error));
    for (const call of this.#callsOnInsertion.splice(0)) call();
  }

  readonly #keepActions = (actions: SnakeActions | null): void => {
    this.#actions = actions ?? this.#actions;
  };

  #propsOf(values: Props): Props {
    const { events, slots } = this.#tag;
    const { locale, preset } = values as { locale?: Locale; preset?: Preset };
    const callbacks = Object.keys(events).map((name) => [
      name,
      (detail: unknown) => this.#tell(name, detail),
    ]);
    const filled = slots.filter((name) => this.querySelector(`:scope > [slot=${name}]`));
    return {
      ...values,
      ...Object.fromEntries(callbacks),
      locale: locale ?? preset?.locale ?? localeFor(this.#catalog.locale, langOf(this)),
      ...(filled.length && {
        screens: Object.fromEntries(filled.map((name) => [name, h('slot', { name })])),
      }),
      children: h('slot', {}),
      ref: this.#keepActions,
    };
  }

  #tell(name: string, detail: unknown): void {
    const callback = this.#settings.get(name) as ((detail: unknown) => void) | undefined;
    const isError = name === 'onError';
    // An `error` that bubbled would reach the page's `onerror`, as if nothing had caught it.
    const options = { detail, bubbles: !isError, composed: true, cancelable: isError };
    const isUnhandled = this.dispatchEvent(new CustomEvent(this.#tag.events[name]!, options)) && !callback;
    if (isError && isUnhandled) console.error(detail);
    callback?.(detail);
  }
}

const propertiesOf = ({ settings, events }: Tag): string[] => Object.keys({ ...settings, ...events });

/** `storage-key`, and `storagekey`, which is what HTML makes of `storageKey`. */
const spellingsOf = (setting: string): string[] => [
  ...new Set([attributeOf(setting), setting.toLowerCase()]),
];

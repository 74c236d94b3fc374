import { SnakeElement } from './element';

export type * from './types';

// A page may load the script twice, and a server that renders a page's modules has no elements at all.
if (globalThis.customElements && !customElements.get('snake-game'))
  customElements.define('snake-game', SnakeElement);

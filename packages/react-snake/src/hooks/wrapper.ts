import { createContext } from 'react';

/** What the wrappers of `<SnakeGame>`, the lazy one and the custom element, tell the game inside them. */
export interface Wrapper {
  /** The page was laid out before the game came, with no room for a D-pad. */
  readonly cameLate?: boolean;
  /** Gives what `create` gave at the first mount, so that a game outlives its components. */
  keep?<Kept>(create: () => Kept): Kept;
}

export const WrapperContext = /* @__PURE__ */ createContext<Wrapper>({});

// What a server component gets in place of `index.ts`.
import { journey as stages } from './journey';
import { withModeNames } from './model/modeNames';

export * from './index';

/** A server component cannot pass functions to the client, so here the stages only name their modes. */
export const journey = /* @__PURE__ */ stages.map(withModeNames);

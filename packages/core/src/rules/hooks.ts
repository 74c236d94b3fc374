import type { Mode } from './mode';

export const HOOKS = [
  'setup',
  'steer',
  'route',
  'refuses',
  'isHole',
  'spares',
  'onEnter',
  'worth',
  'onEat',
  'allowsFood',
  'update',
  'pace',
] as const;

type Hook = (typeof HOOKS)[number];

/** For each hook, the modes that have it, each with its place in `game.memory`. So a hook that none has is free. */
export type Hooks = {
  readonly [Name in Hook]: readonly {
    readonly mode: Mode & Required<Pick<Mode, Name>>;
    readonly index: number;
  }[];
};

export function hooksOf(modes: readonly Mode[]): Hooks {
  const placed = modes.map((mode, index) => ({ mode, index }));
  const entries = HOOKS.map((hook) => [hook, placed.filter(({ mode }) => mode[hook])]);
  return Object.fromEntries(entries) as Hooks;
}

import type { Preset, Rules } from '@snakekit/react-snake';
import { type ModeName, presetOf, type Setup } from './setup';

export type Catalog = typeof import('./catalog');

export const SIZES: Record<Setup['size'], Rules | undefined> = {
  auto: undefined,
  small: { width: 12, height: 10 },
  medium: { width: 22, height: 18 },
  large: { width: 30, height: 26 },
  huge: { width: 44, height: 38 },
};

const SPEEDS: Record<Setup['speed'], Rules['speed']> = {
  auto: undefined,
  slow: 4,
  brisk: 10,
  fast: 14,
  rising: { base: 5, add: 0.25, max: 20 },
};

export const needsCatalog = ({ level, theme, modes }: Setup): boolean =>
  level !== 'open' || theme !== 'auto' || modes.length > 0;

/** The game of a setup. `custom` is its own level, unpacked. */
export function gameOf(setup: Setup, catalog: Catalog | undefined, custom?: Rules): Preset {
  const preset = presetOf(setup.preset);
  const board = custom ?? (setup.level === 'open' ? SIZES[setup.size] : catalog!.levels[setup.level]);
  const players = setup.players === 'solo' ? 1 : 2;
  const has = (name: ModeName): boolean => setup.modes.includes(name);
  const rules: Rules = {
    ...preset.rules,
    // A preset's start and goal are made for one snake on its own board.
    ...((board || players > 1) && { start: undefined, winLength: undefined }),
    ...board,
    players,
    speed: SPEEDS[setup.speed] ?? preset.rules?.speed,
    modes: Object.values(catalog?.MODES ?? {}).filter(({ name }) => has(name as ModeName)),
    // To a player, these rules and the fog are modes too.
    ...(has('wrap') && { edges: 'wrap' }),
    ...(has('timed') && { timeLimit: 60 }),
    ...(has('feast') && { foodCount: 5 }),
  };
  const theme = setup.theme === 'auto' ? preset.theme : catalog!.themes[setup.theme];
  return { ...preset, rules, theme, fog: has('fog') ? 4 : undefined };
}

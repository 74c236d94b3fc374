import type { Preset, Rules } from '@snakekit/react-snake';
import { presetOf, type Setup } from './setup';

type Catalog = typeof import('./catalog');

export const SIZES: Record<Setup['size'], Rules | undefined> = {
  auto: undefined,
  small: { width: 12, height: 10 },
  medium: { width: 22, height: 18 },
  large: { width: 30, height: 26 },
  huge: { width: 44, height: 38 },
};

export const SPEEDS: Record<Setup['speed'], Rules['speed']> = {
  auto: undefined,
  slow: 4,
  brisk: 10,
  fast: 14,
  rising: { base: 5, add: 0.25, max: 20 },
};

export const FOG_CELLS = 4;

export const needsCatalog = ({ level, theme, modes }: Setup): boolean =>
  level !== 'open' || theme !== 'auto' || modes.length > 0;

export function lookOf(setup: Setup, catalog: Catalog | undefined): Pick<Preset, 'theme' | 'motion' | 'fog'> {
  const { theme, motion } = presetOf(setup.preset);
  return {
    theme: setup.theme === 'auto' ? theme : catalog!.themes[setup.theme],
    motion,
    fog: setup.modes.includes('fog') ? FOG_CELLS : undefined,
  };
}

/** The rules and flow of a setup. `custom` is its own level, unpacked. */
export function gameOf(
  setup: Setup,
  catalog: Catalog | undefined,
  custom?: Rules,
): Preset & { rules: Rules } {
  const preset = presetOf(setup.preset);
  const board = custom ?? (setup.level === 'open' ? SIZES[setup.size] : catalog!.levels[setup.level]);
  // With company, every snake that the level has takes part.
  const players = setup.players === 'solo' ? 1 : Math.max([board?.start].flat().length, 2);
  const rules: Rules = {
    ...preset.rules,
    // A preset's start and goal are made for one snake on its own board.
    ...((board || players > 1) && { start: undefined, winLength: undefined }),
    ...board,
    players,
    speed: SPEEDS[setup.speed] ?? preset.rules?.speed,
    ...catalog?.rulesOfModes(setup.modes),
  };
  return { ...preset, rules };
}

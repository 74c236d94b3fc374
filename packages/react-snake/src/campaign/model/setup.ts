// How a stage becomes a game.
import type { Bot, Rules } from '@snakekit/core';
import { createOpponent } from '@snakekit/core/bots';
import { goalMode } from './goal';
import type { Stage } from './stage';

/** The rules that a stage is played under, its goal included. `lives` are those that the player brings along. */
export function stageRules({ id, rules = {}, goal, opponents = [] }: Stage, lives?: number): Rules {
  return {
    ...rules,
    seed: rules.seed ?? id,
    players: 1 + opponents.length,
    modes: [...(rules.modes ?? []), { ...goalMode, options: goal }],
    ...(goal.type === 'score' && { timeLimit: goal.seconds }),
    ...(lives !== undefined && { lives }),
  };
}

/** A bot for each seat but the player's. */
export const stageBots = ({ id, opponents = [] }: Stage): (Bot | undefined)[] => [
  undefined,
  ...opponents.map((rival, index) =>
    typeof rival === 'function' ? rival : createOpponent(rival, `${id} ${index}`),
  ),
];

export const isPuzzle = ({ goal }: Stage): boolean => goal.type === 'solve';

export const isTurnBased = (stage: Stage): boolean => isPuzzle(stage) || !!stage.turnBased;

export const themeOf = ({ theme, world }: Stage, campaign: Pick<Stage, 'theme'>): Stage['theme'] =>
  theme ?? world?.theme ?? campaign.theme;

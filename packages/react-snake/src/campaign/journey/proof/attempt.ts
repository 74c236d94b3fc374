import { advance, type Bot, createGame, type Direction, type Turn } from '@snakekit/core';
import { type Outcome, outcomeOf } from '../../model/outcome';
import { isTurnBased, stageBots, stageRules } from '../../model/setup';
import type { Stage } from '../../model/stage';
import { createPuzzler, createStandIn, type Skill } from './standIn';

/** An attempt that takes longer is given up, and counts as failed. */
const PATIENCE_SECONDS = 120;

export interface Attempt extends Outcome {
  turns: Turn[];
}

/** Plays a stage against its own opponents. */
export function attempt(stage: Stage, player: Bot): Attempt {
  const game = createGame(stageRules(stage));
  const seats = stageBots(stage).map((bot) => bot ?? player);
  const turns: Turn[] = [];
  while (game.status === 'playing' && game.time < PATIENCE_SECONDS) {
    const turn = seats.map((bot, seat) => (game.snakes[seat]!.lives ? bot(game, seat) : undefined));
    turns.push(turn);
    advance(game, turn);
  }
  return { ...outcomeOf(stage, game), turns };
}

/** A player who presses these keys, one for each move. */
export const pressing =
  (keys: readonly (Direction | undefined)[]): Bot =>
  ({ tick }) =>
    keys[tick];

/** The same stage, skill and `number` give the same attempt. */
export function attemptAs(skill: Skill, stage: Stage, number: number): Attempt {
  const create = isTurnBased(stage) ? createPuzzler : createStandIn;
  return attempt(stage, create(skill, `${stage.id} ${number}`));
}

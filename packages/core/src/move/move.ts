import { refuse } from '../rules/error';
import { canTurn, cellAt, dropTail, pushHead, segment } from '../state/body';
import { DIRECTIONS, type Heading, headingOf, isBadTurn, NO_HEADING, type Turn } from '../state/direction';
import { endEffects } from '../state/effects';
import { type GameEvent, NO_EVENTS } from '../state/events';
import { neighbor, NOWHERE } from '../state/grid';
import { itemAt } from '../state/items';
import type { Game, GameState, Snake } from '../state/state';
import { findCrashes } from './collision';
import { crash, respawn } from './crash';
import { restock } from './food';
import { lookAhead, type Move } from './lookAhead';
import { digest, eat, type Meal } from './meal';
import { settleOutcome } from './outcome';
import { speedOf } from './speed';

/** `wish` is the heading that the snake's player asks for. */
function face(snake: Snake, wish: Heading): void {
  snake.vacated = NOWHERE;
  snake.blocked = undefined;
  if (!snake.lives) return;
  const heading = (wish + snake.spin) & 3;
  if (wish !== NO_HEADING && heading !== snake.heading && canTurn(snake, heading)) snake.heading = heading;
  snake.waiting = false;
}

/** The tail moves first, so a snake may follow it into the cell it leaves. */
function crawl(game: GameState, snake: Snake): void {
  if (snake.coil) snake.coil--;
  else snake.vacated = dropTail(game, snake);
  pushHead(game, snake, segment(snake.target, snake.heading));
}

/** Most moves are those of a lone snake onto a free cell, with no mode to ask. It says whether this is one. */
function movePlainly(game: GameState): boolean {
  if (game.snakes.length > 1 || game.rules.modes.length) return false;
  const snake = game.snakes[0]!;
  snake.target = neighbor(game, cellAt(snake, 0), snake.heading);
  if (snake.target < 0 || game.grid[snake.target]) return false;
  crawl(game, snake);
  return true;
}

function aim(game: GameState): Move[] {
  const moves: Move[] = [];
  for (const snake of game.snakes) {
    if (!snake.lives) continue;
    const move = lookAhead(game, snake, snake.heading);
    snake.heading = move.heading;
    snake.target = move.to;
    moves.push(move);
  }
  return moves;
}

/** Makes the moves that nothing stops. */
function enter(game: GameState, moves: readonly Move[]): void {
  const { modes } = game.rules;
  for (let index = 0; index < modes.length; index++) {
    const mode = modes[index]!;
    if (mode.onEnter) for (const move of moves) mode.onEnter(game, move, game.memory[index]);
  }
  let meals: Meal[] | undefined;
  for (const { snake, to } of moves) {
    const item = itemAt(game, to);
    if (item) {
      eat(game, { snake, item });
      (meals ??= []).push({ snake, item });
    }
    crawl(game, snake);
  }
  meals?.forEach((meal) => digest(game, meal));
}

const isWaiting = ({ snake }: Move): boolean => snake.waiting;

/** Moves the snakes when one of them may meet something: an obstacle, an item, another snake or a mode. */
function moveAll(game: GameState): void {
  const aimed = aim(game);
  const crashes = findCrashes(game, aimed);
  const moves = aimed.some(isWaiting) ? aimed.filter((move) => !isWaiting(move)) : aimed;
  if (!crashes) return enter(game, moves);

  const crashing = moves.map(({ snake }) => snake).filter((snake) => snake.blocked);
  const fallen = crash(game, crashing);
  const surviving = moves.filter(({ snake }) => !fallen.includes(snake));
  enter(game, surviving);
  respawn(game, fallen);
}

/** Readies the board for the next move. */
export function prepare(game: GameState): void {
  const { modes } = game.rules;
  if (game.status === 'playing') {
    restock(game);
    if (game.effects.length) endEffects(game, ({ until }) => until <= game.tick);
    for (let index = 0; index < modes.length; index++) modes[index]!.update?.(game, game.memory[index]);
  }
  game.speed = speedOf(game);
}

function faceEachSeat({ snakes }: GameState, turn: Turn): void {
  const single = headingOf(turn);
  if (single !== NO_HEADING || turn === undefined) {
    for (const snake of snakes) face(snake, snake.seat === 0 ? single : NO_HEADING);
  } else {
    for (const snake of snakes) face(snake, headingOf(turn?.[snake.seat]));
  }
}

/** Makes one move in place, and returns what happened. A plain move takes constant time. */
export function advance(game: Game, turn?: Turn): readonly GameEvent[];
export function advance(game: GameState, turn?: Turn): readonly GameEvent[] {
  if (turn !== undefined && isBadTurn(turn)) {
    refuse('turn', `one of ${DIRECTIONS.join(', ')}, or an array of them`, turn);
  }
  if (game.status !== 'playing') return NO_EVENTS;
  game.events = NO_EVENTS;
  game.tick++;
  game.time += 1 / game.speed;

  faceEachSeat(game, turn);
  if (!movePlainly(game)) moveAll(game);

  const { modes, timeLimit } = game.rules;
  if (game.events !== NO_EVENTS || game.missingFood || modes.length || timeLimit) {
    settleOutcome(game);
    prepare(game);
  }
  return game.events;
}

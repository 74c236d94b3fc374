import { refuse } from '../rules/error';
import { canTurn, cellAt, dropTail, pushHead, segment } from '../state/body';
import { DIRECTIONS, type Heading, headingOf, isBadTurn, NO_HEADING, type Turn } from '../state/direction';
import { endEffects } from '../state/effects';
import { type GameEvent, NO_EVENTS } from '../state/events';
import { neighbor, NOWHERE } from '../state/grid';
import { itemAt } from '../state/items';
import type { Game, GameState, Snake } from '../state/state';
import { findCrashes } from './collision';
import { crash } from './crash';
import { restock } from './food';
import { lookAhead, type Move } from './lookAhead';
import { digest, eat, type Meal } from './meal';
import { settleOutcome } from './outcome';
import { respawn } from './respawn';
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

/** Whether a mode may have something to say about a move onto a free cell. */
const isWatched = ({ hooks: { steer, route, refuses, onEnter }, tiles }: Game): boolean =>
  steer.length + route.length + refuses.length + onEnter.length + tiles.size > 0;

/** Notes the cell ahead of a snake as its target, and says whether that is free. */
function aimAtFreeCell(game: Game, snake: Snake): boolean {
  snake.target = neighbor(game, cellAt(snake, 0), snake.heading);
  return snake.target !== NOWHERE && !game.grid[snake.target];
}

function moveSeveralPlainly(game: GameState): boolean {
  const alive = game.snakes.filter((snake) => snake.lives);
  if (!alive.every((snake) => aimAtFreeCell(game, snake))) return false;
  if (alive.some((snake) => alive.some((other) => other !== snake && other.target === snake.target)))
    return false;
  for (const snake of alive) crawl(game, snake);
  return true;
}

/** Most moves take each snake onto a free cell of its own. It makes such a move, and says whether it did. */
function movePlainly(game: GameState): boolean {
  if (game.rules.modes.length && isWatched(game)) return false;
  if (game.snakes.length > 1) return moveSeveralPlainly(game);
  const snake = game.snakes[0]!;
  if (!aimAtFreeCell(game, snake)) return false;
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
  for (const { mode, index } of game.hooks.onEnter) {
    for (const move of moves) mode.onEnter(game, move, game.memory[index]);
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
  if (game.status === 'playing') {
    restock(game);
    if (game.effects.length) endEffects(game, ({ until }) => until <= game.tick);
    for (const { mode, index } of game.hooks.update) mode.update(game, game.memory[index]);
  }
  game.speed = speedOf(game);
}

/** One direction steers the first seat, and a list steers each. */
function faceEachSeat({ snakes }: GameState, turn: Turn): void {
  for (let index = 0; index < snakes.length; index++) {
    const snake = snakes[index]!;
    if (typeof turn === 'object') face(snake, headingOf(turn?.[snake.seat]));
    else face(snake, snake.seat === 0 ? headingOf(turn) : NO_HEADING);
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

import { refuse } from '../rules/error';
import { canTurn, cellAt, dropTail, pushHead, segment } from '../state/body';
import { DIRECTIONS, type Heading, headingOf, isBadTurn, NO_HEADING, type Turn } from '../state/direction';
import { endEffects } from '../state/effects';
import { type GameEvent, hasEvent, NO_EVENTS } from '../state/events';
import { neighbor, NOWHERE } from '../state/grid';
import { itemAt } from '../state/items';
import type { CellIndex, Game, GameState, Snake } from '../state/state';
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

const cellAhead = (game: Game, snake: Snake): CellIndex => neighbor(game, cellAt(snake, 0), snake.heading);

/** Where a snake's move ends, or `NOWHERE` if it is turned or stopped. */
function unhinderedEnd(game: Game, snake: Snake): CellIndex {
  const { heading, to, stop } = lookAhead(game, snake, snake.heading);
  return stop || heading !== snake.heading ? NOWHERE : to;
}

const hasFreeTarget = (game: Game, { target }: Snake): boolean => target !== NOWHERE && !game.grid[target];

function moveEachPlainly(game: GameState, watched: boolean): boolean {
  const { snakes } = game;
  for (let index = 0; index < snakes.length; index++) {
    const snake = snakes[index]!;
    if (!snake.lives) continue;
    snake.target = watched ? unhinderedEnd(game, snake) : cellAhead(game, snake);
    if (!hasFreeTarget(game, snake)) return false;
    for (let other = 0; other < index; other++) {
      if (snakes[other]!.lives && snakes[other]!.target === snake.target) return false;
    }
  }
  for (const snake of snakes) if (snake.lives) crawl(game, snake);
  return true;
}

/** Most moves take each snake onto a free cell of its own. It makes such a move, and says whether it did. */
function movePlainly(game: GameState): boolean {
  if (game.rules.modes.length && isWatched(game))
    return !game.hooks.onEnter.length && moveEachPlainly(game, true);
  if (game.snakes.length > 1) return moveEachPlainly(game, false);
  const snake = game.snakes[0]!;
  snake.target = cellAhead(game, snake);
  if (!hasFreeTarget(game, snake)) return false;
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
    // A hook may have taken its last life.
    if (!snake.lives) continue;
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

  const crashing = moves.map(({ snake }) => snake).filter((snake) => snake.blocked && snake.lives);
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
    const { update } = game.hooks;
    for (let at = 0; at < update.length; at++) update[at]!.mode.update(game, game.memory[update[at]!.index]);
    // Any other ending that an update brings about comes a move later, as in stored replays.
    const { winScore, restock: restocks } = game.rules;
    if (winScore || !restocks || hasEvent(game, 'lifeLost')) settleOutcome(game, true);
  }
  game.speed = speedOf(game);
}

/** `turn` is a list with a direction for each seat, or `firstHeading` steers the first seat alone. */
function faceEachSeat({ snakes }: GameState, turn: Turn, firstHeading: Heading): void {
  for (let index = 0; index < snakes.length; index++) {
    const snake = snakes[index]!;
    if (typeof turn === 'object') face(snake, headingOf(turn?.[snake.seat]));
    else face(snake, snake.seat === 0 ? firstHeading : NO_HEADING);
  }
}

/** Makes one move in place, and returns what happened. A plain move takes constant time, and one after the end changes nothing. */
export function advance(game: Game, turn?: Turn): readonly GameEvent[];
export function advance(game: GameState, turn?: Turn): readonly GameEvent[] {
  const heading = headingOf(turn);
  if (heading === NO_HEADING && turn !== undefined && isBadTurn(turn)) {
    refuse('turn', `one of ${DIRECTIONS.join(', ')}, or an array of them`, turn);
  }
  if (game.status !== 'playing') return NO_EVENTS;
  game.events = NO_EVENTS;
  game.tick++;
  game.time += 1 / game.speed;

  faceEachSeat(game, turn, heading);
  if (!movePlainly(game)) moveAll(game);

  const { modes, timeLimit } = game.rules;
  if (game.events !== NO_EVENTS || game.missingFood || modes.length || timeLimit) {
    settleOutcome(game);
    prepare(game);
  }
  return game.events;
}

import { canTurn, cellAt, dropTail, lift, pushHead, segment } from '../state/body';
import { destination, findBlocked, holdBlocked } from './collision';
import { DIRECTIONS, type Heading, headingOf, isBadTurn, type Turn } from '../state/direction';
import { refuse } from '../rules/error';
import { emit, type GameEvent, NO_EVENTS } from '../state/events';
import { isFood, itemAt, removeItem, restock } from '../state/items';
import { cellOf } from '../state/grid';
import type { Mode } from '../rules/mode';
import { settleOutcome } from './outcome';
import { place } from './spawn';
import { speedOf } from './speed';
import type { Game, GameState, Item, Snake } from '../state/state';

type Meal = [Snake, Item];

function checkTurn(turn: Turn): void {
  if (isBadTurn(turn)) refuse('turn', `one of ${DIRECTIONS.join(', ')}, or an array of them`, turn);
}

/** `wish` is the heading that the snake's player asks for, or -1 for none. */
function aim(game: GameState, snake: Snake, wish: Heading): void {
  snake.vacated = -1;
  snake.blocked = undefined;
  if (!snake.lives) return;
  const heading = (wish + snake.spin) & 3;
  if (wish >= 0 && heading !== snake.heading && canTurn(snake, heading)) snake.heading = heading;
  snake.waiting = false;
  snake.target = destination(game, cellAt(snake, 0), snake.heading);
}

/** The tail moves first, so a snake may follow it into the cell it leaves. */
function move(game: GameState, snake: Snake): void {
  if (snake.coil) snake.coil--;
  else snake.vacated = dropTail(game, snake);
  pushHead(game, snake, segment(snake.target, snake.heading));
}

function eat(game: GameState, snake: Snake, item: Item): void {
  const owner = game.snakes[snake.seat]!;
  removeItem(game, item);
  snake.coil += item.growth;
  owner.score += item.points;
  if (isFood(item)) owner.eaten++;
  const { cell, name, points } = item;
  emit(game, { type: 'eat', snake: snake.index, cell: cellOf(game, cell), name, points });
}

/** A crash costs the player one life, and takes all of that player's snakes off the board. */
function crash(game: GameState): Snake[] {
  const { snakes } = game;
  const fallen = snakes.filter(({ seat }) => snakes.some((other) => other.blocked && other.seat === seat));
  for (const snake of fallen) {
    if (snake.blocked) {
      emit(game, {
        type: 'crash',
        snake: snake.index,
        cell: cellOf(game, cellAt(snake, 0)),
        cause: snake.blocked,
      });
    }
    snake.lives--;
    lift(game, snake);
  }
  return fallen;
}

function respawn(game: GameState, fallen: readonly Snake[]): void {
  for (const snake of fallen) {
    if (!snake.lives) continue;
    place(game, snake);
    emit(game, { type: 'reshape', snake: snake.index });
  }
}

function digest(game: GameState, meals: readonly Meal[]): void {
  for (const [snake, item] of meals) {
    game.rules.modes.forEach((mode, index) => mode.onEat?.(game, snake, item, game.memory[index]));
  }
}

/** Readies the board for the next move. */
export function prepare(game: GameState): void {
  const { modes } = game.rules;
  if (game.status === 'playing') {
    restock(game);
    for (let index = 0; index < modes.length; index++) modes[index]!.update?.(game, game.memory[index]);
  }
  game.speed = speedOf(game);
}

const isHarmless = (mode: Mode): boolean | undefined => mode.harmless;

/** Moves the snakes when one of them may meet something: an obstacle, an item or another snake. */
function resolve(game: GameState): void {
  const { snakes } = game;
  let fallen: Snake[] | undefined;
  if (findBlocked(game)) {
    if (game.rules.modes.some(isHarmless)) holdBlocked(game);
    else fallen = crash(game);
  }

  let meals: Meal[] | undefined;
  for (const snake of snakes) {
    if (!snake.lives || snake.waiting || fallen?.includes(snake)) continue;
    const item = itemAt(game, snake.target);
    if (item) {
      eat(game, snake, item);
      (meals ??= []).push([snake, item]);
    }
    move(game, snake);
  }
  if (meals) digest(game, meals);
  if (fallen) respawn(game, fallen);
}

/** Makes one move in place, and returns what happened. A plain move takes constant time and allocates nothing. */
export function advance(game: Game, turn?: Turn): readonly GameEvent[];
export function advance(game: GameState, turn?: Turn): readonly GameEvent[] {
  const single = headingOf(turn);
  if (single < 0 && turn !== undefined) checkTurn(turn);
  if (game.status !== 'playing') return NO_EVENTS;
  const { snakes, rules } = game;
  game.events = NO_EVENTS;
  game.tick++;
  game.time += 1 / game.speed;

  const first = snakes[0]!;
  for (let index = 0; index < snakes.length; index++) {
    const snake = snakes[index]!;
    aim(game, snake, single < 0 ? headingOf(turn?.[snake.seat]) : snake.seat ? -1 : single);
  }
  if (snakes.length > 1 || first.target < 0 || game.grid[first.target]) resolve(game);
  else move(game, first);

  if (game.events !== NO_EVENTS || game.missingFood || rules.modes.length || rules.timeLimit) {
    settleOutcome(game);
    prepare(game);
  }
  return game.events;
}

import { isString } from 'es-toolkit/predicate';
import { crash, isSpared } from '../move/crash';
import { settleOutcome } from '../move/outcome';
import { respawn } from '../move/respawn';
import { asObject, isObject, whole } from '../rules/check';
import { refuse } from '../rules/error';
import { isSameJson } from '../rules/json';
import type { Text } from '../rules/text';
import { thingOf } from '../rules/thing';
import { lift, snakesOf } from '../state/body';
import { endEffects } from '../state/effects';
import { emit } from '../state/events';
import { cellOf } from '../state/grid';
import type { CellIndex, Game, GameState, Snake } from '../state/state';
import { checkCell, checkName, checkSeat, checkSnake } from './guards';

/** Emits a mode's own event. The mode's `events` say how it is told to the player. */
export function emitEvent(
  game: GameState,
  name: string,
  details: { cell?: CellIndex; snake?: Snake; data?: unknown } = {},
): void {
  checkName(name, 'emitEvent: name');
  const { cell, snake, data } = asObject(details, 'emitEvent: details') as typeof details;
  if (cell !== undefined) checkCell(game, cell, 'emitEvent: cell');
  if (snake !== undefined) checkSnake(game, snake, 'emitEvent: snake');
  emit(game, {
    type: 'mode',
    name,
    ...(cell !== undefined && { cell: cellOf(game, cell) }),
    ...(snake && { snake: snake.index }),
    ...(data !== undefined && { data }),
  });
}

/** Whether an effect holds for that seat or, with none given, for any. */
export function hasEffect({ effects }: Game, name: string, seat?: number): boolean {
  for (const effect of effects)
    if (effect.name === name && effect.seat === (seat ?? effect.seat)) return true;
  return false;
}

/** Makes an effect hold for a seat during the next `moves` moves. One that holds already starts afresh. */
export function startEffect(game: GameState, name: string, seat: number, moves: number): void {
  if (!thingOf(game, name)) refuse('startEffect: name', "one of a mode's things", name);
  checkSeat(game, seat, 'startEffect: seat');
  whole(1, 1e6)(moves, 'startEffect: moves');
  const others = game.effects.filter((effect) => effect.name !== name || effect.seat !== seat);
  game.effects = [...others, { name, seat, from: game.tick, until: game.tick + moves }];
  emit(game, { type: 'effect', name, seat, on: true });
}

/** Ends an effect before its time, if it holds. */
export function endEffect(game: GameState, name: string, seat: number): void {
  checkSeat(game, seat, 'endEffect: seat');
  endEffects(game, (effect) => effect.name === name && effect.seat === seat);
}

/** From `update`, makes snakes crash where they are, into the named thing, unless a mode spares them. */
export function strike(game: GameState, snakes: readonly Snake[], thing: string): void {
  checkName(thing, 'strike: thing');
  if (!Array.isArray(snakes)) refuse('strike: snakes', 'an array of snakes', snakes);
  const struck = snakes.filter((snake: Snake) => checkSnake(game, snake, 'strike: snakes'));
  for (const snake of struck) {
    snake.blocked = 'wall';
    snake.blockedBy = thing;
  }
  const crashing = struck.filter((snake) => !isSpared(game, snake));
  respawn(game, crash(game, crashing));
  settleOutcome(game);
}

/**
 * Takes a life from a snake's player, and leaves the snake where it is. At the last life the player is out, and
 * the game is judged once the move is complete.
 */
export function loseLife(game: GameState, snake: Snake): void {
  if (!checkSnake(game, snake, 'loseLife: snake')) return;
  for (const own of snakesOf(game, snake.seat)) {
    if (own.lives && !--own.lives) lift(game, own);
  }
  emit(game, { type: 'lifeLost', snake: snake.index });
}

/** Sets the line that the HUD shows and speech reads, until the next call. With no text, it takes the line away. */
export function setQuestion(game: GameState, text?: Text): void {
  if (text !== undefined) {
    const isText = isObject(text) ? text.en && Object.values(text).every(isString) : isString(text);
    if (!isText) refuse('setQuestion: text', 'a string, or one for each language with en among them', text);
  }
  // A mode may ask on every move, and speech would say it each time.
  if (isSameJson(text, game.question)) return;
  game.question = text;
  emit(game, { type: 'question', ...(text && { text }) });
}

import { SnakeError } from '@snakekit/core';
import { isObject } from './merge';
import type { GameOptions } from './options';

/** A frame costs more the further the light reaches. */
const MAX_FOG = 50;

/** Catches the slips that plain JavaScript allows, such as `theme="neon"`. The engine checks the rules. */
export function findBadOption(options: GameOptions): Error | undefined {
  const { motion, fog, bot, attract } = options;
  const isBot = (value: unknown): boolean => !value || typeof value === 'function';
  let error: Error | undefined;
  function check(name: keyof GameOptions, isGood = isObject(options[name]), accepted = 'an object'): void {
    if (!isGood && options[name])
      error ??= new SnakeError(`${name} must be ${accepted}, got ${String(options[name])}`);
  }

  check('motion', motion === 'smooth' || motion === 'step', 'smooth or step');
  check('fog', typeof fog === 'number' && fog >= 0 && fog <= MAX_FOG, `a number from 0 to ${MAX_FOG}`);
  check('bot', [bot].flat().every(isBot), 'a function, or an array of them');
  check('ghost', isObject(options.ghost), 'the result of createGhost');
  check('attract', isBot(attract), 'a function');
  for (const name of ['preset', 'rules', 'theme', 'locale', 'strings', 'keys'] as const) check(name);
  return error;
}

/** Equal for options that give the same game, however often the parent writes them anew. */
export function gameKey(options: GameOptions): string {
  try {
    return JSON.stringify([options.rules, options.ghost?.replay, findBadOption(options)?.message]);
  } catch {
    return ''; // Rules that refer to themselves; the engine says what is wrong with them.
  }
}

// A few characters can hold a million moves, and under some rules one move costs thousands of plain ones. So a
// verification counts its work, in plain moves. It is counted, not timed, so that a replay gets the same verdict on
// any machine. The weights come from timing hostile games: `pnpm bench` shows what the worst of them cost.
import type { CheckedRules } from '../rules/rules';
import type { GameEvent } from '../state/events';
import { indexOf, PORTAL } from '../state/grid';
import type { Game } from '../state/state';

export const MAX_EFFORT = 5e6;

/** What each piece of work counts as. Searches, the engine's and the modes', count themselves in `game.searched`. */
const COST = {
  hook: 1.5,
  /** Of each item, for each mode that may go over them all. */
  scan: 0.2,
  event: 6,
  tile: 12,
  /** Of each item that moves up in the list when another goes. */
  shift: 0.025,
  /** Of a new item, for the engine and for each mode. */
  item: 12,
  crash: 50,
  /** Of each segment of a body that is lifted, turned round or copied. */
  segment: 0.5,
  /** Of each letter of the seed and each kind of food, from which a food is drawn. */
  draw: 0.17,
  /** What each portal that may lead straight into another adds to all other work. */
  chainedPortal: 0.125,
  /** Of each first food, for each mode that may wrap, guard or double it. */
  firstFood: 150,
  /** Of each first food that `locks` finds no place for, as on a crowded board. */
  firstLock: 10_000,
};

/** A start cannot be stopped half way, so its work is judged beforehand. */
export function effortOfStart(rules: CheckedRules): number {
  const { width, height, players, walls, portals, restock, foodAt, foodCount, modes } = rules;
  const has = (name: string): boolean => modes.some((mode) => mode.name === name);
  const foods = restock ? foodCount * (has('portals') ? 2 : 1) : foodAt.length;
  const perFood =
    modes.filter((mode) => mode.update).length * COST.firstFood + (has('locks') ? COST.firstLock : 0);
  // Among walls, the whole board is searched for each snake.
  const searches = walls.length + portals.length > 0 ? players * (has('mirror') ? 2 : 1) : 0;
  return foods * perFood + width * height * searches;
}

/** A start that was allowed counts with what it really searched, but always leaves some work for the moves. */
export const effortOnceStarted = (game: Game): number =>
  Math.max(effortOfStart(game.rules), Math.min(game.searched, 0.8 * MAX_EFFORT));

function chainedPortals(game: Game): number {
  const { width, height, grid, rules } = game;
  const isPortal = (x: number, y: number): boolean =>
    !!(grid[indexOf(game, { x: (x + width) % width, y: (y + height) % height })]! & PORTAL);
  return rules.portals
    .flat()
    .filter(
      ({ x, y }) => isPortal(x - 1, y) || isPortal(x + 1, y) || isPortal(x, y - 1) || isPortal(x, y + 1),
    ).length;
}

/** Gives a function to call after each move, which says how much work that move may have taken. */
export function createMeter(game: Game): () => number {
  const { rules, hooks, snakes, items } = game;
  const { steer, route, refuses, isHole, onEnter, update } = hooks;
  const calls = [steer, route, refuses, isHole, onEnter, update].flat().length;
  const perMove = snakes.length * (1 + calls * COST.hook);
  const perItem = (update.length + route.length * snakes.length) * COST.scan;
  const perNewItem =
    (rules.modes.length + 1) * COST.item + (`${rules.seed}`.length + rules.foods.length) * COST.draw;
  const slowdown = 1 + chainedPortals(game) * COST.chainedPortal;
  let { searched } = game;

  function costOf(event: GameEvent): number {
    if (event.type === 'tile') return COST.tile;
    if (event.type === 'item') return perNewItem + items.length * (perItem + COST.shift);
    if (event.type === 'crash') return COST.crash * snakes.length;
    const touchesBody = event.type === 'reshape' || (event.type === 'eat' && rules.modes.length > 0);
    return COST.event + (touchesBody ? snakes[event.snake]!.size * COST.segment : 0);
  }

  return () => {
    let effort = perMove + items.length * perItem + (game.searched - searched);
    searched = game.searched;
    if (game.events.length) {
      // After any event, a mode may sort out all the items.
      effort += (items.length * perItem + calls) * 2;
      for (const event of game.events) effort += costOf(event);
    }
    return effort * slowdown;
  };
}

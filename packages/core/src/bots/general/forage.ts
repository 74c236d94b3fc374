import { type Heading, itemAt, lengthOf, neighborsOf, totalLength } from '../../board';
import { leastBy } from '../leastBy';
import { escapeAfter, LIKELY, SURE, TIGHT, TRAPPED } from './escape';
import { routeToItem, wantedItems } from './food';
import type { Mood } from './mood';
import { HORIZON } from './search';
import type { Senses } from './senses';
import { headsAfter, mealsMayChange, opening, type View } from './view';

/** After this many moves without food, per cell of the board, the snake settles for less. */
const PATIENCE = { restless: 0.5, bold: 3, desperate: 8, hopeless: 16 };
/** Room to spare after a meal that may turn the body to stone, or the snake round. */
const ROOM_TO_SPARE = 40;

function roomToSpare({ game, team }: View): number {
  const halfOfAll = Math.floor((game.room - totalLength(game)) / 2 / team.length);
  return Math.min(lengthOf(team[0]!) + ROOM_TO_SPARE, halfOfAll, HORIZON);
}

/** A hungry snake takes risks: to circle for ever is no better than to lose. */
function isSafeMeal(senses: Senses, view: View, route: readonly Heading[], { hunger }: Mood): boolean {
  const { game } = view;
  const laps = hunger / game.room;
  if (laps > PATIENCE.desperate) return true;
  // A mode may do anything after a meal. With the tail in reach and room around, most things can be survived.
  const mayChange = mealsMayChange(game);
  const roomWanted = mayChange && laps < PATIENCE.restless ? roomToSpare(view) : 0;
  const safetyWanted = laps > PATIENCE.bold ? TIGHT : mayChange ? SURE : LIKELY;
  const { safety, room } = escapeAfter(senses, view, route, roomWanted);
  return room >= roomWanted && safety >= safetyWanted;
}

/** A lone snake that is long without food on a big board is stuck behind a wall, and has to look further. */
function horizonFor({ game }: View, { hunger }: Mood): number {
  const crossings = game.rules.players > 1 ? 0 : Math.floor(hunger / (game.width + game.height));
  return HORIZON * 4 ** Math.max(crossings - 1, 0);
}

/** The shortest route to food that leaves a way out. */
export function safeMeal(
  senses: Senses,
  view: View,
  turns: readonly Heading[],
  mood: Mood,
): Heading[] | undefined {
  const { game } = view;
  const wanted = wantedItems(game);
  const harmless = game.items.filter((item) => item.tone !== 'danger');
  // Something harmful may be all that stands between the snake and its food.
  const lastResort = mood.hunger > PATIENCE.desperate * game.room ? game.items : harmless;
  const menus = [wanted, harmless, lastResort].filter(
    (menu, index, all) => menu.length > (all[index - 1]?.length ?? 0),
  );
  for (const items of menus) {
    for (let untried = turns; untried.length;) {
      const route = routeToItem(senses, view, untried, items, horizonFor(view, mood));
      if (!route) break;
      if (isSafeMeal(senses, view, route, mood)) return route;
      untried = untried.filter((turn) => turn !== route[0]);
    }
  }
}

/** Where nothing kills, a team with no good turn tries any: one of its snakes may get free. */
export const wriggle = ({ team }: View, mood: Mood): Heading | undefined =>
  team.some((snake) => snake.waiting) ? mood.roll(4) : undefined;

/** Plays for time. The long way round to the tail packs the body tightly; chance breaks a circle. */
function makeRoom(senses: Senses, view: View, turns: readonly Heading[], mood: Mood): Heading | undefined {
  const { game } = view;
  const restless = mood.hunger > PATIENCE.restless * game.room && !mood.roll(4);
  return leastBy(turns, (turn) => {
    const { safety, distance, room } = escapeAfter(senses, view, [turn]);
    const heads = headsAfter(view, view.heads, turn);
    // No safe meal was found, so whatever this turn eats is a last resort.
    const eats = heads.some((head) => itemAt(game, head));
    const rank = -Math.min(safety, eats ? TIGHT / 2 : LIKELY) * 8 * HORIZON;
    if (safety > TRAPPED && distance) return rank - (restless ? mood.roll(HORIZON) : distance + 2 * HORIZON);

    const openSides = neighborsOf(game, heads[0]!).filter((cell) => !opening(view, cell)).length;
    return rank - room + openSides / 4;
  });
}

/**
 * Goes for the food when there is a way out afterwards, and otherwise makes room. If no food can be had at
 * all, it gives up in the end.
 */
export function forage(senses: Senses, view: View, turns: readonly Heading[], mood: Mood): Heading[] {
  const route = safeMeal(senses, view, turns, mood);
  if (route) return route;
  const givesUp = mood.hunger > PATIENCE.hopeless * view.game.room;
  const turn = (givesUp ? undefined : makeRoom(senses, view, turns, mood)) ?? wriggle(view, mood);
  return turn === undefined ? [] : [turn];
}

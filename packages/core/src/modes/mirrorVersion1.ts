// How the mirror keeps food in reach in games of `rules.version: 1`. Stored replays depend on every step of it.
import {
  cellAwayFromHeads,
  type CellIndex,
  flood,
  type Game,
  type GameState,
  moveItem,
  seal,
  WALL,
} from '../board';
import { pairsOf, suitsPair } from './mirrorReach';

function suitsAnyPair(game: Game): (cell: CellIndex) => boolean {
  const pairs = pairsOf(game);
  return (cell) => pairs.some((pair) => suitsPair(game, pair, cell));
}

export function setUpVersion1(game: GameState): undefined {
  const { grid, rules } = game;
  if (rules.players > 1 || rules.portals.length || rules.modes.some((mode) => mode.harmless || mode.route))
    return;
  const suits = suitsAnyPair(game);
  const heads = pairsOf(game).flatMap((pair) => pair.heads);
  const reached = new Uint8Array(grid.length);
  for (const head of heads) reached[head] = 1;
  flood(game, heads, (cell) => {
    const isNew = !reached[cell] && !(grid[cell]! & WALL) && suits(cell);
    if (isNew) reached[cell] = 1;
    return isNew;
  });
  for (let cell = 0; cell < grid.length; cell++) if (!grid[cell] && !reached[cell]) seal(game, cell);
}

export function updateVersion1(game: GameState): void {
  if (!game.events.length) return;
  const suits = suitsAnyPair(game);
  for (const item of game.items) {
    if (item.tone === 'danger' || suits(item.cell)) continue;
    const cell = cellAwayFromHeads(game, suits);
    if (cell < 0) return;
    moveItem(game, item, cell);
  }
}

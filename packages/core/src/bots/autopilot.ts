import type { Heading } from '../board';
import type { Bot, Game } from '../index';
import { WORK_PER_PLAN } from './general/budget';
import { forage } from './general/forage';
import { graze, isPasture } from './general/graze';
import { createMoods } from './general/mood';
import { type Senses, sensesFor } from './general/senses';
import { clearTurns, look } from './general/view';
import { Itineraries } from './itineraries';
import { boardingRoute } from './lattice/boarding';
import { Driver, suitsLattice } from './lattice/driver';
import { fitOf } from './lattice/fit';
import { createOpponent } from './opponents/opponent';
import { botOf } from './seat';
import { Explorer } from './trial/explorer';
import { needsTrials } from './trial/trial';

/**
 * A bot that plays any game as well as it can. Alone on an open board, it wins. It remembers its route, so create
 * it once. One bot can serve many games and seats, be asked twice about a position, be overruled, or take over a
 * game that it has not watched. It never changes the game.
 */
export function createAutopilot(): Bot {
  const itineraries = new Itineraries();
  const driver = new Driver();
  const explorer = new Explorer(driver);
  const moodOf = createMoods(0);
  let senses: Senses | undefined;

  function plainRoute(game: Game): Heading[] {
    const snake = game.snakes[0]!;
    const mood = moodOf(game, 0);
    const isOpen = suitsLattice(game);
    const fit = isOpen && fitOf(game, snake);
    const route = fit && driver.drive(game, snake, fit);
    if (route) return route;
    senses = sensesFor(game, senses, WORK_PER_PLAN);
    const view = look(game, 0, senses.present);
    const special = isOpen ? boardingRoute(view) : isPasture(game) && graze(senses, view);
    return special || forage(senses, view, clearTurns(view), mood);
  }

  function plainTurn(game: Game): Heading | undefined {
    const known = itineraries.next(game);
    if (known !== undefined) return known;
    const turns = plainRoute(game);
    itineraries.add(game, turns);
    return turns[0];
  }

  function triedTurn(game: Game): Heading | undefined {
    senses = sensesFor(game, senses, WORK_PER_PLAN);
    return explorer.next(game) ?? explorer.decide(senses, game, moodOf(game, 0));
  }

  const alone = botOf((game) => (needsTrials(game) ? triedTurn(game) : plainTurn(game)));
  const amongRivals = createOpponent('hard');
  return (game, snake) => (game.rules.players > 1 ? amongRivals : alone)(game, snake);
}

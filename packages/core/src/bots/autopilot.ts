import type { Heading } from '../board';
import type { Bot, Game } from '../index';
import { forage } from './general/forage';
import { createMoods } from './general/mood';
import { type Senses, sensesFor } from './general/senses';
import { clearTurns, look } from './general/view';
import { boardingRoute } from './lattice/boarding';
import { Driver, isOpenBoard } from './lattice/driver';
import { fitOf } from './lattice/fit';
import { createOpponent } from './opponents/opponent';
import { Plans } from './plans';
import { botOf } from './seat';

/** A bot that plays any game as well as it can. Alone on an open board, it wins. */
export function createAutopilot(): Bot {
  const plans = new Plans();
  const driver = new Driver();
  const moodOf = createMoods(0);
  let senses: Senses | undefined;

  function plan(game: Game): Heading[] {
    const snake = game.snakes[0]!;
    const mood = moodOf(game, 0);
    const open = isOpenBoard(game);
    const fit = open && fitOf(game, snake);
    const route = fit && driver.drive(game, snake, fit, mood);
    if (route) return route;
    senses = sensesFor(game, senses);
    const view = look(game, 0, senses.present);
    return (open && boardingRoute(view)) || forage(senses, view, clearTurns(view), mood);
  }

  const alone = botOf((game) => {
    const planned = plans.next(game);
    if (planned !== undefined) return planned;
    const turns = plan(game);
    plans.add(game, turns);
    return turns[0];
  });
  const amongRivals = createOpponent('hard');
  return (game, snake) => (game.rules.players > 1 ? amongRivals : alone)(game, snake);
}

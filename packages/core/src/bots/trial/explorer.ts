import type { Heading } from '../../board';
import type { Game } from '../../index';
import { forage, wriggle } from '../general/forage';
import { givesUp, type Mood, PATIENCE, takesRisks } from '../general/mood';
import type { Senses } from '../general/senses';
import { look } from '../general/view';
import { boardingRoute } from '../lattice/boarding';
import { bide, type Driver, suitsLattice } from '../lattice/driver';
import { fitOf, nearestLattice } from '../lattice/fit';
import { Judge, type Venture } from './judge';
import { soundTurns, tailsStay } from './lifeline';
import { scout } from './scout';
import { signatureOf } from '../signature';
import { stall } from './stall';

/** Where tails never move, the moves for which a turn is tried out. */
const FORESIGHT = 12;

/** What is remembered of one game. It saves work and wavering, and no move depends on it to be safe. */
interface Journal {
  /** The move on which the venture began. */
  tick: number;
  turns: readonly Heading[];
  signatures: readonly number[];
  lifeline: readonly Heading[];
  /** The move on which the lattice last failed in a trial. */
  failedAt: number;
}

/** Steers a lone player through a game with modes, where it takes no route that it has not tried out. */
export class Explorer {
  /** The copies that `step` makes share their rules, so those identify a game. */
  readonly #journals = new WeakMap<object, Journal>();

  constructor(readonly driver: Driver) {}

  /** The turn that was worked out for this position, if the game has gone as its trial did. */
  next(game: Game): Heading | undefined {
    const journal = this.#journals.get(game.rules);
    if (!journal) return;
    const moves = game.tick - journal.tick;
    return journal.signatures[moves] === signatureOf(game) ? journal.turns[moves] : undefined;
  }

  decide(senses: Senses, game: Game, mood: Mood): Heading | undefined {
    if (givesUp(mood)) return;
    if (tailsStay(senses, game, 0, mood)) {
      // No lifeline can hold for long then, and only room counts.
      const view = look(game, 0, senses.present, true);
      return forage(senses, view, soundTurns(senses, view, FORESIGHT, mood), mood)[0];
    }
    const last = this.#journals.get(game.rules);
    const known = last ? [...last.turns, ...last.lifeline].slice(game.tick - last.tick) : [];
    let failedAt = last?.failedAt ?? -Infinity;

    const judge = new Judge(senses, game, mood);
    let venture: Venture | undefined;
    if (
      suitsLattice(game) &&
      Math.abs(game.tick - failedAt) > game.room &&
      mood.laps < PATIENCE.bold &&
      !takesRisks(mood)
    ) {
      venture = this.#onLattice(judge);
      if (!venture) failedAt = game.tick;
    }
    const { turns, signatures, lifeline } = venture ?? scout(judge) ?? stall(judge, known);
    this.#journals.set(game.rules, {
      tick: game.tick,
      turns,
      signatures,
      lifeline: lifeline.turns,
      failedAt,
    });
    return turns[0] ?? wriggle(look(game, 0, senses.present), mood);
  }

  /** What the snake would do in the plain game, if that turns out as well here. */
  #onLattice(judge: Judge): Venture | undefined {
    const { game, senses, mood } = judge;
    const snake = game.snakes[0]!;
    const fit = fitOf(game, snake);
    const route =
      (fit && this.driver.drive(game, snake, fit)) ?? boardingRoute(look(game, 0, senses.present));
    if (!route) return;
    const run = judge.run(route);
    const after = run.end.team[0]!;
    // A mode may leave the body on the streets, but facing against them. Another meal may end better.
    const endsAskew = !fitOf(run.end.game, after) && nearestLattice(game, after).share === 1;
    const waits = fit && endsAskew && !run.crashes && !run.end.hasEnded && mood.laps < 1;
    return judge.vet(waits ? judge.run(bide(game, snake, fit)) : run);
  }
}

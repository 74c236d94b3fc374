// How a game ended, in words: the same on the result screen, in speech, in a replay and on the picture.
import type { Game } from '@snakekit/core';
import { fill } from '../locales/fill';
import type { Wording } from '../locales/locale';
import type { GameResult } from '../runtime/state';
import { labelOf } from './narration';
import { type Seating, seatName } from './seats';

export interface Outcome {
  /** Such as "Bot wins!" */
  title: string;
  /** Why, in a sentence or two. A mode's own ending has none. */
  reason: string;
}

export interface NamedScore {
  name: string;
  score: number;
  seat?: number;
}

type Scores = Pick<GameResult, 'score' | 'scores' | 'ghostScore'>;

function winnerText(text: Wording, seating: Seating, winner: number | undefined): string {
  if (winner === undefined) return text.draw;
  const person = seating.personSeats.indexOf(winner);
  if (person < 0 || text.names?.[winner])
    return fill(text.botWins, { name: seatName(text, seating, winner) });
  return seating.personSeats.length > 1 ? fill(text.winner, { n: person + 1 }, text.lang) : text.won;
}

function contestReason(text: Wording, { personSeats }: Seating, game: Game): string {
  const { endReason, winner, snakes } = game;
  if (endReason === 'time') return `${text.highestScore}`;
  if (endReason === 'length') return text.longestSnake;
  if (endReason !== 'crash') return '';
  if (winner === undefined) return text.allCrashed;
  const isOut = personSeats.length === 1 && !snakes[personSeats[0]!]!.lives;
  return isOut && !text.names?.[personSeats[0]!] ? `${text.youCrashed} ${text.lastSnake}` : text.lastSnake;
}

function crashReason(text: Wording, game: Game): string {
  const crash = game.events.find((event) => event.type === 'crash');
  if (!crash) return '';
  if (crash.thing) return fill(text.hitThing, { thing: labelOf(text, game, crash.thing) });
  return { edge: text.hitEdge, wall: text.hitWall, body: text.hitBody, head: text.hitBody }[crash.cause];
}

function soloOutcome(text: Wording, game: Game): Outcome {
  const { status, endReason, rules, room } = game;
  if (endReason === 'length') {
    return rules.winLength < room
      ? { title: text.longEnough, reason: '' }
      : { title: text.won, reason: text.boardFull };
  }
  if (status === 'won') return { title: text.won, reason: '' };
  return { title: endReason === 'time' ? text.timeUp : text.over, reason: crashReason(text, game) };
}

/** The heading and the reason of a game that has ended. A `result` adds the race against a ghost. */
export function outcomeOf(text: Wording, seating: Seating, game: Game, result?: Scores): Outcome {
  if (game.rules.players > 1) {
    return { title: winnerText(text, seating, game.winner), reason: contestReason(text, seating, game) };
  }
  const solo = soloOutcome(text, game);
  if (result?.ghostScore === undefined) return solo;
  const { score, ghostScore } = result;
  if (score === ghostScore) return { ...solo, title: text.draw };
  return { ...solo, title: score > ghostScore ? text.beatGhost : text.ghostWins };
}

/** Each score of a result, with whose it is. */
export function namedScores(text: Wording, seating: Seating, result: Scores): NamedScore[] {
  const { score, scores, ghostScore } = result;
  if (scores.length > 1) {
    return scores.map((each, seat) => ({ name: seatName(text, seating, seat), score: each, seat }));
  }
  if (ghostScore === undefined) return [{ name: text.score, score }];
  return [
    { name: seatName(text, seating, 0), score },
    { name: text.ghost, score: ghostScore },
  ];
}

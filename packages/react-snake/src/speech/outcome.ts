// How a game ended, in words: the same on the result screen, in speech, in a replay and on the picture.
import type { Game } from '@snakekit/core';
import { fill } from '../locales/fill';
import type { Wording } from '../locales/locale';
import { beatsGhost } from '../runtime/play';
import type { GameResult } from '../runtime/state';
import { counted, isToBeCleared, sentences } from './briefing';
import { fact, labelOf } from './narration';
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

function winnerText(text: Wording, seating: Seating, winner: number | undefined): string {
  if (winner === undefined) return text.draw;
  const person = seating.personSeats.indexOf(winner);
  if (person < 0 || text.names?.[winner])
    return fill(text.botWins, { name: seatName(text, seating, winner) });
  return seating.personSeats.length > 1 ? counted(text, text.winner, person + 1) : text.won;
}

function contestReason(text: Wording, seating: Seating, { endReason, winner, snakes, rules }: Game): string {
  if (endReason === 'time') return fact(text, text.timeUp, text.highestScore);
  if (endReason === 'cleared') return sentences(isToBeCleared(rules) && text.allEaten, text.highestScore);
  if (endReason === 'score') return counted(text, text.firstTo, rules.winScore!);
  if (endReason === 'length') return text.longestSnake;
  if (endReason !== 'crash') return '';
  if (winner === undefined) return text.allCrashed;
  const youCrashed = seating.personSeats.some(
    (seat) => !snakes[seat]!.lives && seatName(text, seating, seat) === text.you,
  );
  return sentences(youCrashed && text.youCrashed, text.lastSnake);
}

function crashReason(text: Wording, game: Game): string | undefined {
  const crash = game.events.find((event) => event.type === 'crash');
  if (crash?.thing) return fill(text.hitThing, { thing: labelOf(text, game, crash.thing) });
  if (crash)
    return crash.cause === 'edge' ? text.hitEdge : crash.cause === 'wall' ? text.hitWall : text.hitBody;
  if (!game.snakes[0]!.lives) return text.noLives;
}

function soloOutcome(text: Wording, game: Game): Outcome {
  const { status, endReason, rules, room, snakes } = game;
  const { winScore = 0, winLength } = rules;
  if (status !== 'won') {
    const missing = winScore - snakes[0]!.score;
    return {
      title: endReason === 'time' ? text.timeUp : text.over,
      reason: sentences(
        crashReason(text, game),
        winScore && missing > 0 && counted(text, text.shortBy, missing),
      ),
    };
  }
  if (endReason === 'length' && winLength < room) return { title: text.longEnough, reason: '' };
  const reason = sentences(
    endReason === 'length' && text.boardFull,
    endReason === 'cleared' && isToBeCleared(rules) && text.allEaten,
    endReason === 'score' && counted(text, text.scoreReached, winScore),
  );
  return { title: text.won, reason };
}

/** The heading and the reason of a game that has ended. A `result` adds the race against a ghost. */
export function outcomeOf(text: Wording, seating: Seating, game: Game, result?: GameResult): Outcome {
  if (game.rules.players > 1) {
    return { title: winnerText(text, seating, game.winner), reason: contestReason(text, seating, game) };
  }
  const solo = soloOutcome(text, game);
  if (result?.ghostScore === undefined) return solo;
  const { score, ghostScore, turnBased, ghostTurnBased } = result;
  if (score === ghostScore) return { ...solo, title: text.draw };
  if (beatsGhost(result)) return { ...solo, title: text.beatGhost };
  if (score < ghostScore && (turnBased || !ghostTurnBased)) return { ...solo, title: text.ghostWins };
  return { title: text.noWinner, reason: text.unevenRace };
}

/** Each score of a result, with whose it is. */
export function namedScores(
  text: Wording,
  seating: Seating,
  { score, scores, ghostScore }: Pick<GameResult, 'score' | 'scores' | 'ghostScore'>,
): NamedScore[] {
  if (scores.length > 1) {
    return scores.map((each, seat) => ({ name: seatName(text, seating, seat), score: each, seat }));
  }
  if (ghostScore === undefined) return [{ name: text.score, score }];
  return [
    { name: seatName(text, seating, 0), score },
    { name: text.ghost, score: ghostScore },
  ];
}

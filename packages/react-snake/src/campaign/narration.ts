// What a stage's screens say, on the card and to a screen reader.
import { type Game, textIn } from '@snakekit/core';
import { fill } from '../locales/fill';
import { counted, modeLines, sentences } from '../speech/briefing';
import { fact } from '../speech/narration';
import { type Outcome as Headline, outcomeOf } from '../speech/outcome';
import type { Seating } from '../speech/seats';
import { tallyOf } from './model/goal';
import { isBetter, type Judged, MOST_STARS, rankedBy, thresholdsOf } from './model/outcome';
import { isTurnBased } from './model/setup';
import type { Campaign, Verdict } from './useCampaign';
import { ghostText, goalText, measureText, ratioText, stageName, starsText } from './wording';

export function raceBriefing({ words, stage, ghost, turnBased }: Campaign): string {
  if (!ghost) return '';
  const hasChoice = !isTurnBased(stage);
  return sentences(
    ghostText(words, stage, ghost),
    hasChoice && ghost.turnBased && words.ghostTurnBased,
    hasChoice && ghost.turnBased !== turnBased && words.unevenRace,
  );
}

/** The start screen, as a screen reader hears it. A lone stage has no number. */
export function spokenIntro(campaign: Campaign, game: Game): string {
  const { props, words, stage, index } = campaign;
  return sentences(
    fact(
      words,
      props.stages.length > 1 ? stageName(words, index) : words.title,
      textIn(stage.title, words.lang),
    ),
    textIn(stage.intro ?? '', words.lang),
    ...modeLines(words, game).map(({ title, line }) => fact(words, title, line)),
    fact(words, words.goal, goalText(words, stage.goal)),
    raceBriefing(campaign),
  );
}

function raceHeadline({ words, stage }: Campaign, { result }: Verdict, ghost: Judged): Headline {
  const wins = isBetter(stage, result, ghost.outcome);
  if (!wins && !isBetter(stage, ghost.outcome, result)) return { title: words.draw, reason: '' };
  const [winner, loser] = wins ? [result, ghost] : [ghost, result];
  if (winner.turnBased && !loser.turnBased) return { title: words.noWinner, reason: words.unevenRace };
  return { title: wins ? words.beatGhost : words.ghostWins, reason: '' };
}

/** The engine's account of the end, where it is true of a stage too. */
function endHeadline({ words, stage }: Campaign, seating: Seating, game: Game): Headline {
  const { goal } = stage;
  const { endReason, winner, snakes, rules, tick } = game;
  const usual = outcomeOf(words, seating, game);
  if (endReason === 'time' && goal.type !== 'duel') return { title: words.timeUp, reason: '' };
  if (endReason === 'mode' && goal.type === 'duel' && winner !== undefined) {
    const reason = goal.points ? counted(words, words.firstTo, goal.points) : words.lastSnake;
    return { ...usual, reason };
  }
  if (endReason === 'mode' && goal.type === 'solve' && winner === undefined && tick >= goal.moves) {
    return { title: words.outOfMoves, reason: '' };
  }
  // A stage ends when the player is out, though rivals may be left.
  const isOut = rules.players > 1 && winner === undefined && !snakes[0]!.lives;
  return isOut ? { title: words.over, reason: words.youCrashed } : usual;
}

/** The heading of a result, and why it ended so. */
export function verdictText(campaign: Campaign, verdict: Verdict, seating: Seating, game: Game): Headline {
  const { props, words, stage, ghost } = campaign;
  const { title, reason } = endHeadline(campaign, seating, game);
  if (!verdict.result.cleared) {
    return { title, reason: sentences(reason, ghost && ghostText(words, stage, ghost)) };
  }
  if (verdict.completion && props.stages.length > 1) return { title: words.allCleared, reason };
  return ghost ? raceHeadline(campaign, verdict, ghost) : { title: words.cleared, reason };
}

export function nextStarText({ words, stage }: Campaign, { result }: Verdict): string {
  if (!stage.stars || result.stars === MOST_STARS) return '';
  const mark = measureText(words, rankedBy(stage), thresholdsOf(stage.stars)[result.stars - 1]!);
  return fill(words.nextStar, { mark });
}

export function tallyText({ words, stage }: Campaign, game: Game): string {
  const { done, of } = tallyOf(stage.goal, game);
  return ratioText(words, done, of, ' / ');
}

export function spokenResult(campaign: Campaign, verdict: Verdict, seating: Seating, game: Game): string {
  const { words, stage, wonPrize } = campaign;
  const { result, completion } = verdict;
  const { title, reason } = verdictText(campaign, verdict, seating, game);
  if (!result.cleared) {
    const standing = goalText(words, stage.goal) + words.comma + tallyText(campaign, game);
    return sentences(fact(words, title, standing), reason);
  }
  const measure = rankedBy(stage);
  return sentences(
    title,
    reason,
    fact(words, starsText(words, result.stars), measureText(words, measure, result[measure])),
    result.newBest && words.newBest,
    completion && wonPrize && fact(words, words.yourPrize, wonPrize.text),
    nextStarText(campaign, verdict),
  );
}

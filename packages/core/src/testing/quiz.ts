import { addItem, cellAwayFromHeads, type GameState, loseLife, removeItem, setQuestion } from '../board';
import type { Mode } from '../index';

/** A word, its translation, and some wrong ones. */
type Question = readonly [word: string, right: string, ...wrong: string[]];

function ask(game: GameState, question?: Question): void {
  for (const item of [...game.items]) removeItem(game, item);
  const [word, ...answers] = question ?? [];
  setQuestion(game, word);
  answers.forEach((label, index) => {
    addItem(game, { cell: cellAwayFromHeads(game), name: 'food', label, points: index ? 0 : 1, growth: 1 });
  });
}

export const quiz: Mode<Question[], Question[]> = {
  name: 'quiz',
  setup(game, [first, ...rest] = []) {
    ask(game, first);
    return rest;
  },
  onEat(game, snake, answer, left) {
    if (!answer.points) loseLife(game, snake);
    ask(game, left.shift());
  },
};

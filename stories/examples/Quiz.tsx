import { type GameEvent, SnakeGame } from '@snakekit/react-snake';
import * as board from '@snakekit/react-snake/board';
import type { Mode, Rules } from '@snakekit/react-snake/core';
import { useState } from 'react';

// A word, its translation, then wrong answers.
const questions = [
  ['butterfly', 'Schmetterling', 'Schildkröte', 'Eichhörnchen'],
  ['hedgehog', 'Igel', 'Esel', 'Adler'],
  ['owl', 'Eule', 'Ente', 'Elch'],
];

function ask(game: board.GameState, misses: string[], [word, ...answers]: string[] = []) {
  for (const item of [...game.items]) board.removeItem(game, item);
  for (const label of answers) {
    const points = label === answers[0] ? 1 : 0;
    board.addItem(game, { cell: board.cellAwayFromHeads(game), name: 'food', label, points, growth: 1 });
  }
  board.setQuestion(game, word && `What is “${word}” in German?`);
  board.emitEvent(game, 'misses', { data: misses.join(', ') });
  return misses;
}

const quiz: Mode<string[]> = {
  name: 'quiz',
  about: { title: 'Vocabulary', description: 'Eat the right word.' },
  setup: (game) => ask(game, [], questions[0]),
  onEat(game, snake, answer, misses) {
    if (!answer.points) board.loseLife(game, snake);
    if (!answer.points) misses.push(questions[snake.eaten - 1]!.slice(0, 2).join(' = '));
    ask(game, misses, questions[snake.eaten]);
  },
};
const rules: Rules = { width: 13, height: 11, edges: 'wrap', restock: false, modes: [quiz] };

export function Quiz({ lives = 2, speed = 3, ...props }) {
  const [misses, setMisses] = useState('');
  const onEvent = (event: GameEvent) => event.type === 'mode' && setMisses(String(event.data));
  return (
    <SnakeGame rules={{ ...rules, lives, speed }} onEvent={onEvent} {...props}>
      {misses && <p>To practise: {misses}</p>}
    </SnakeGame>
  );
}

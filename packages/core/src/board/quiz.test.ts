import { describe, expect, test } from 'vitest';
import { advance, createGame, type Game, type Mode, snapshot } from '..';
import { mirror } from '../modes';
import { decodeReplay, encodeReplay, verifyReplay } from '../replay';
import { audit } from '../testing/audit';
import { bodyOf, field, gameOn, play } from '../testing/play';
import { quiz } from '../testing/quiz';
import { addItem, canTurn, cellOf, DIRECTIONS, emitEvent, itemAt, lookAhead, loseLife, setQuestion } from '.';

const options = [
  ['dog', 'Hund', 'Katze', 'Maus'],
  ['butterfly', 'Schmetterling', 'Vogel'],
  ['cat', 'Katze', 'Hund'],
];
const rules = { restock: false, lives: 2, modes: [{ ...quiz, options }] };

/** Walks to the answer with that label, round all the others, and gives the turns. */
function answer(game: Game, label: string) {
  const item = game.items.find((each) => each.label === label);
  const goal = cellOf(game, item.cell);
  const turns = [];
  while (game.items.includes(item) && game.tick < 500) {
    const costs = DIRECTIONS.map((_, heading) => {
      const { to, stop } = lookAhead(game, game.snakes[0], heading);
      const { x, y } = cellOf(game, to);
      const isShut = stop || !canTurn(game.snakes[0], heading) || (itemAt(game, to) ?? item) !== item;
      return isShut ? Infinity : Math.abs(x - goal.x) + Math.abs(y - goal.y);
    });
    turns.push(DIRECTIONS[costs.indexOf(Math.min(...costs))]);
    advance(game, turns.at(-1));
  }
  return turns;
}

describe('a vocabulary quiz', () => {
  test('asks before the first move', () => {
    const game = createGame(rules);
    expect(snapshot(game)).toMatchObject({
      question: 'dog',
      food: [{ label: 'Hund' }, { label: 'Katze' }, { label: 'Maus' }],
    });
    expect(game.events[0]).toEqual({ type: 'question', text: 'dog' });
  });

  test('is won with one mistake, and its replay says so', () => {
    const game = createGame(rules);
    const turns = ['Hund', 'Vogel', 'Katze'].flatMap((label) => answer(game, label));
    expect([game.endReason, game.question, game.snakes[0].lives]).toEqual(['cleared', undefined, 1]);
    const replay = encodeReplay(rules, turns);
    expect(verifyReplay(replay, rules)).toMatchObject({ ok: true, status: 'won', score: 2 });
    expect(createGame(decodeReplay(replay, { modes: [quiz] }).rules).question).toBe('dog');
  });

  test('is lost with the last life, even on the last question', () => {
    const game = createGame(rules);
    for (const label of ['Hund', 'Vogel', 'Hund']) answer(game, label);
    expect([game.status, game.endReason]).toEqual(['over', 'mode']);
  });
});

describe('loseLife', () => {
  const onEat: Mode['onEat'] = (game, snake) => loseLife(game, snake);

  test("leaves the snake where it is, and costs a player's snakes one life together", () => {
    const game = field([{ name: 'strict', onEat }, mirror], '3,1', { lives: 3 });
    expect(play(game, '.')).toContainEqual({ type: 'lifeLost', snake: 0 });
    expect([bodyOf(game), game.snakes.map(({ lives }) => lives)]).toEqual(['3,1 2,1 1,1 0,1', [2, 2]]);
  });

  test('gives a draw to two who lose their last on one move', () => {
    const game = gameOn('>*..\n....\n>*..', { modes: [{ name: 'strict', onEat }] });
    play(game, '.');
    expect([game.status, game.winner]).toEqual(['over', undefined]);
  });

  test.each<[Omit<Mode, 'name'>, string]>([
    [{ onEnter: (game, { snake }) => loseLife(game, snake) }, '.'],
    [{ update: (game) => void (game.tick && loseLife(game, game.snakes[0])) }, '.'],
    [{ spares: (game, snake) => (loseLife(game, snake), false) }, 'U.'],
  ])('ends the game on that move from any hook (%#)', (hooks, moves) => {
    const game = field([{ name: 'strict', ...hooks }], '9,5');
    play(game, moves);
    expect([game.endReason, game.snakes[0].lives, audit(game)]).toEqual(['mode', 0, []]);
  });
});

test('a question that is asked again is no event', () => {
  const game = createGame({ modes: [{ name: 'nag', update: (own) => setQuestion(own, { en: 'Why?' }) }] });
  expect([game.events, advance(game)]).toEqual([[{ type: 'question', text: { en: 'Why?' } }], []]);
});

test('a new game has the events of setup, and none for its first food', () => {
  expect(createGame({ restock: false, foodAt: [{ x: 0, y: 0 }] }).events).toEqual([]);
  expect(createGame({ modes: [{ name: 'hello', setup: (game) => emitEvent(game, 'hi') }] }).events).toEqual([
    { type: 'mode', name: 'hi' },
  ]);
});

test.each<[Mode['setup'], string]>([
  [(game) => setQuestion(game, 7), 'setQuestion: text'],
  [(game) => setQuestion(game, { de: 'Wer?' }), 'with en among them'],
  [(game) => loseLife(game, 0), 'loseLife: snake must be one of game.snakes'],
  [(game) => addItem(game, { cell: 0, name: 'food', points: 1, growth: 1, label: 7 }), 'addItem: label'],
])('a bad argument is named (%#)', (setup, message) => {
  expect(() => createGame({ modes: [{ name: 'faulty', setup }] })).toThrow(message);
});

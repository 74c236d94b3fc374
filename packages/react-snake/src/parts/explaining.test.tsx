import { loseLife, setQuestion } from '@snakekit/core/board';
import { mines, peaceful } from '@snakekit/core/modes';
import { encodeReplay } from '@snakekit/core/replay';
import { act } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { createGhost } from '../index';
import { de, en } from '../locales';
import { paper } from '../presets';
import { useFakeDisplay } from '../testing/display';
import { eating, mountGame, OPEN } from '../testing/game';

const display = useFakeDisplay();
const mount = (props) => mountGame(display, props);
const straightOn = () => undefined;
const read = (game, ...parts) => parts.map((name) => game.part(name)?.textContent.replaceAll('\n', ' '));

async function heard(game) {
  await act(async () => {});
  return game.part('announcer').textContent;
}

function played(props) {
  const game = mount(props);
  game.call('start');
  game.playOut();
  return game;
}

/** Plays a turn-based game straight to the right, to its end. */
function stepOut(game) {
  while (game.status() === 'ready' || game.status() === 'playing') game.call('turn', 'right');
}

describe('the start screen', () => {
  test.each([
    [{}, ''],
    [{ winScore: 1200, timeLimit: 1 }, 'Score 1,200 to win. You have 1 second.'],
    [{ winLength: 9, timeLimit: 60 }, 'Grow to 9 to win. You have 60 seconds.'],
    [{ restock: false, foodAt: [{ x: 1, y: 1 }] }, 'Eat everything to win.'],
    [{ restock: false, modes: [{ name: 'quiz' }] }, ''],
    [{ players: 2, winScore: 5 }, 'The first to score 5 wins. The last snake left wins.'],
  ])('says what wins: %j', (rules, terms) => {
    expect(read(mount({ rules }), 'terms')).toEqual([terms]);
  });

  test("names the modes, in the locale's words first, to the eye and as the board's description", () => {
    const locale = { lang: 'de', modeTitles: { mines: 'Minen' } };
    const game = mount({ rules: { modes: [mines, { name: 'secret' }] }, locale });
    const line = mines.about.description.en;
    const description = document.getElementById(game.part('board').getAttribute('aria-describedby'));
    expect(read(game, 'modes')).toEqual([`Minen ${line}`]);
    expect(description.textContent).toBe(`${en.keysHint}\nMinen: ${line}`);
  });

  test.each([
    [{ keys: { turnLeft: ['j'], turnRight: ['KeyK', 'l'] } }, 'J turns left. K turns right.'],
    [{ keys: { turnLeft: [' '], turnRight: ['Enter'] } }, 'Space turns left. Enter turns right.'],
    [{ keys: { turnRight: ['Space'] }, locale: de }, 'Leertaste lenkt nach rechts.'],
    [{ keys: { turnLeft: ['j'] }, strings: { keysHint: 'Try J.' } }, 'Try J.'],
    [{ keys: { turnLeft: [] } }, en.keysHint],
  ])('tells of the keys that turn, unless the host has a hint: %#', (props, hint) => {
    expect(mount(props).part('screen').querySelector('.sk-hint').textContent).toBe(hint);
  });

  test('takes plurals and numbers from the language', () => {
    const locale = { lang: 'ar-EG', toTime: { two: 'ثانيتان', other: '{n} ثانية' }, toScore: '{n}' };
    const game = mount({ rules: { timeLimit: 2, winScore: 20 }, locale });
    expect(read(game, 'terms', 'score', 'time')).toEqual(['٢٠ ثانيتان', '٠', '٢']);
  });

  test('shows the game that was quit, and not the one before it', async () => {
    const game = played({ preset: paper, rules: { ...eating(2), width: 20, height: 10 } });
    game.rerender({ preset: paper, rules: { ...eating(1), width: 20, height: 10, modes: [peaceful] } });
    game.call('restart');
    game.moves(3);
    await heard(game);
    game.call('quit');
    expect(game.part('scores').textContent).toMatch(/^Last score1/);
    expect(await heard(game)).toBe('Last score: 1.');
  });
});

describe('a result says why', () => {
  test.each([
    [OPEN, 'Game over', 'The snake hit the edge.'],
    [{ ...OPEN, walls: [{ x: 9, y: 5 }] }, 'Game over', 'The snake hit a wall.'],
    [{ ...eating(2), winScore: 5, timeLimit: 1 }, 'Time is up', '3 short of a win.'],
    [{ ...eating(2), winScore: 2 }, 'You win!', 'The goal was 2.'],
    [{ ...OPEN, restock: false, foodAt: [{ x: 9, y: 5 }] }, 'You win!', 'Everything is eaten.'],
    [
      { ...OPEN, modes: [{ name: 'doom', update: (game) => game.tick && loseLife(game, game.snakes[0]) }] },
      'Game over',
      'No lives are left.',
    ],
  ])('alone (%#)', (rules, title, reason) => {
    expect(read(played({ rules }), 'title', 'reason')).toEqual([title, reason]);
  });

  const duel = { ...eating(2), start: [OPEN.start, { head: { x: 2, y: 8 }, direction: 'right' }] };
  const walled = { ...duel, walls: [{ x: 9, y: 5 }] };
  test.each([
    [walled, undefined, ['Bot wins!', 'You crashed. The last snake left wins.', 'You2Bot0']],
    [walled, ['Ann', 'Robo'], ['Robo wins!', 'The last snake left wins.', 'Ann2Robo0']],
    [{ ...duel, timeLimit: 1 }, ['Ann'], ['Ann wins!', 'Time is up: The highest score wins.', 'Ann2Bot0']],
  ])('in a duel (%#)', async (rules, names, shown) => {
    const game = played({ rules, names, bot: [undefined, straightOn] });
    expect(read(game, 'title', 'reason', 'scores')).toEqual(shown);
    expect(await heard(game)).toContain(shown[1]);
  });
});

describe('a race', () => {
  const rules = { ...OPEN, foodAt: [12, 13, 14].map((x) => ({ x, y: 5 })).concat({ x: 0, y: 0 }) };
  const ghostOf = (turnBased) => createGhost(encodeReplay(rules, Array(11), { turnBased }));

  test.each([
    [false, 'No winner'],
    [true, 'You beat the ghost!'],
  ])('is won turn-based only against a turn-based ghost: %s', (ghostTurnBased, title) => {
    const game = mount({ ghost: ghostOf(ghostTurnBased), turnBased: true });
    const note = ghostTurnBased ? en.ghostTurnBased : en.unevenRace;
    expect(read(game, 'terms')).toEqual([`Beat the ghost: it scored 2 in 1 s. ${note}`]);
    stepOut(game);
    expect(read(game, 'title')).toEqual([title]);
  });

  test('is not lost on the clock to a turn-based ghost', () => {
    const game = mount({ ghost: ghostOf(true) });
    game.call('turn', 'up');
    game.playOut();
    expect(read(game, 'title', 'reason')).toEqual(['No winner', en.unevenRace]);
  });
});

test('a player sees and hears, once, that nothing is being saved', async () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const game = mount({ rules: OPEN, storageKey: 'key', onError() {}, screens: { pause: null } });
  game.call('start');
  game.moves(2);
  game.call('pause');
  expect([await heard(game), ...read(game, 'unsaved')]).toEqual([`Paused ${en.unsaved}`, en.unsaved]);
  game.call('resume');
  expect(await heard(game)).toBe('Get ready');
});

describe('a question', () => {
  const quiz = {
    name: 'quiz',
    setup: (game) => setQuestion(game, { en: 'Dog?', de: 'Hund?' }),
    onEat: (game) => setQuestion(game, 'Cat?'),
  };
  const foodAt = [
    { x: 4, y: 5, label: 'Hund' },
    { x: 4, y: 0, label: 'Katze' },
  ];
  const rules = { ...OPEN, restock: false, foodAt, modes: [quiz] };

  test.each([false, true])('is shown and read with its labels; turn-based: %s', async (turnBased) => {
    const game = mount({ rules, turnBased });
    game.call('start');
    expect(read(game, 'question')).toEqual(['Dog?']);
    expect(await heard(game)).toContain('Dog? Hund: 2 right. Katze: 2 right, 5 up.');
    if (turnBased) for (const way of ['right', 'right']) game.call('turn', way);
    else game.moves(2);
    expect(read(game, 'question')).toEqual(['Cat?']);
    expect(await heard(game)).toContain('Score: 1. Hund Cat? Katze: 5 up.');
  });
});

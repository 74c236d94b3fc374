import { act, cleanup } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { indexOf, setTile, startEffect } from '@snakekit/core/board';
import { crates, gates, poison } from '@snakekit/core/modes';
import { zhHant } from '../locales';
import { mountGame, OPEN } from '../testing/game';

afterEach(cleanup);

/** Plays turn-based from (2, 5), and gives what the live region says after the last key. */
async function heard(rules, keys, props = {}) {
  const game = mountGame(undefined, { rules: { ...OPEN, ...rules }, turnBased: true, ...props });
  game.call('start');
  for (const key of keys) game.call('turn', key);
  await act(async () => {});
  return game.root().querySelector('[aria-live], [role=status]').textContent.trim();
}

const withGate = (x, y, heading) => ({
  ...gates,
  setup(game, options) {
    setTile(game, { cell: indexOf(game, { x, y }), name: 'gate', heading });
    return gates.setup(game, options);
  },
});

test('a tile is told by its label, with the way that it points and the move that it stops', async () => {
  expect(await heard({ modes: [withGate(4, 5, 0)] }, ['right'])).toBe(
    'Food: 3 left, 5 up. Gate: 1 right, pointing up. Blocked: right (Gate). Heading: right.',
  );
});

test('a turn that a mode would change is told', async () => {
  expect(await heard({ modes: [withGate(3, 5, 1)] }, ['right'])).toBe(
    'Food: 3 left, 5 up. Gate: here, pointing right. Overruled: up (right), down (right). Heading: right.',
  );
});

test('a crate says where it goes, in the language of the locale', async () => {
  const rules = { modes: [crates], foodAt: [{ x: 8, y: 5 }] };
  expect(await heard(rules, ['right'], { locale: zhHant })).toMatch(/箱子：向右 5 格，朝[上下左右]。 目標：/);
});

test("the locale's word for a thing goes before the mode's", async () => {
  const strings = { things: { food: 'Futter', poison: 'Gift' } };
  expect(await heard({ modes: [poison] }, ['right'], { strings })).toMatch(/^Futter: .* Gift: /);
});

test("a mode of one's own is spoken with no text anywhere else", async () => {
  const swamp = {
    name: 'swamp',
    things: {
      mud: { meaning: 'harmful' },
      moss: { meaning: 'floor' },
      boots: { meaning: 'wanted', label: { en: 'Boots' } },
    },
    setup(game) {
      setTile(game, { cell: indexOf(game, { x: 3, y: 4 }), name: 'mud' });
      setTile(game, { cell: indexOf(game, { x: 9, y: 9 }), name: 'moss' });
      startEffect(game, 'boots', 0, 5);
    },
    refuses: (_game, { heading }) => (heading === 2 ? 'constructor' : undefined),
  };
  expect(await heard({ modes: [swamp] }, ['right'])).toBe(
    'Food: 3 left, 5 up. mud: 1 up. Boots: 4 more. Blocked: up (mud), down (constructor). Heading: right.',
  );
});

import { expect, test } from 'vitest';
import { createGame, type Mode, type Rules } from '../index';
import { at, cells, crashes, cues, play, whereIs } from '../testing/play';
import { mines, peaceful } from './index';

/** A snake at 3,1, heading right, whose meal has planted a mine at 9,3. The first seed that does so is taken. */
function mined(rules: Rules = {}, others: Mode[] = []) {
  for (let seed = 0; ; seed++) {
    const start = { head: at(2, 1) };
    const game = createGame({
      width: 16,
      height: 7,
      start,
      foodAt: cells('3,1 0,6'),
      seed,
      modes: [mines, ...others],
      ...rules,
    });
    expect(cues(play(game, '.'))).toEqual(['minePlanted']);
    if (whereIs(game, 'mine') === '9,3') return game;
  }
}

const BLAST = '8,2 9,2 10,2 8,3 9,3 10,3 8,4 9,4 10,4';

test('passing close lights the fuse and marks the blast, which burns for a while', () => {
  const game = mined();
  expect(cues(play(game, '...'))).toEqual([]);
  expect(cues(play(game, '.'))).toEqual(['fuseLit']);
  expect([whereIs(game, 'litMine'), whereIs(game, 'blastArea')]).toEqual(['9,3', BLAST.replace(' 9,3', '')]);
  expect(cues(play(game, '.....'))).toEqual(['fuseShort', 'fuseSpent']);
  expect(cues(play(game, '.'))).toEqual(['blast']);
  expect([whereIs(game, 'fire'), whereIs(game, 'blastArea')]).toEqual([BLAST, '']);
  play(game, '.D....L..');
  expect(whereIs(game, 'fire')).toBe(BLAST);
  play(game, '.');
  expect(game.tiles.size).toBe(0);
  expect(game.status).toBe('playing');
});

test('a head that goes straight through the blast area is out in time, and a body takes no harm', () => {
  const game = mined();
  expect(crashes(game, 'DR..........')).toEqual([]);
  expect(whereIs(game, 'fire')).toBe(BLAST);
});

test('the blast takes a head that lingers', () => {
  const game = mined();
  expect(crashes(game, '.......D..')).toMatchObject([{ cell: at(10, 4), thing: 'fire' }]);
});

test('a mine and its fire stop a head', () => {
  expect(crashes(mined(), 'D.R.....')).toMatchObject([{ cell: at(8, 3), thing: 'litMine' }]);
  expect(crashes(mined(), '.........D.L.')).toMatchObject([{ cell: at(11, 3), thing: 'fire' }]);
});

test('a crash puts the fire out, and a snake that is spared walks out of it', () => {
  const game = mined({ lives: 2 });
  play(game, '.......D..');
  expect([game.snakes[0].lives, game.tiles.size]).toEqual([1, 0]);

  const spared = mined({}, [peaceful]);
  play(spared, '.......D..L');
  expect(spared.snakes[0].waiting).toBe(false);
});

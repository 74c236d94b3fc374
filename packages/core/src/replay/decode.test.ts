import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SnakeError } from '..';
import { decodeReplay, encodeReplay, verifyReplay } from '.';
import { USUAL } from './fields';
import { GOLDEN } from './testing/golden';
import { chaseFood, forge, sign, unsigned } from './testing/play';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const replay = encodeReplay({ seed: 5 }, chaseFood({ seed: 5 }, 200).turns);

describe('pasted text', () => {
  test.each([
    ['spaces and line ends around it', ` \t${replay}\r\n`],
    ['line breaks from mail', replay.replace(/.{20}/g, '$&\r\n  ')],
    ['a byte order mark', `\ufeff${replay}`],
    ['invisible breaks from a chat', replay.replace(/.{9}/g, '$&\u200b\u00ad')],
  ])('opens with %s', (_name, text) => {
    expect(decodeReplay(text)).toEqual(decodeReplay(replay));
  });

  test.each([
    [`https://example.com/#${replay}`, 'Pass the replay alone'],
    [`"${replay}"`, 'Pass the replay alone'],
    [`${replay}.`, 'this text has "."'],
    [' ', 'empty'],
    ['hello', 'not a replay'],
    [replay.toLowerCase(), 'cut short or altered'],
    [replay.replace('s2', 's4'), 'newer version, 4'],
    [null, 'must be a string, got null'],
    ['s'.repeat(1_000_001), 'the limit is 1000000 characters'],
    [sign(`s1r${(1_000_001).toString(36)}-AQ`), 'the limit is 1000000 moves'],
  ])('gets a reason, case %#', (text, reason) => {
    expect(() => decodeReplay(text)).toThrow(reason);
    expect(() => decodeReplay(text)).toThrow(expect.objectContaining({ code: verifyReplay(text, {}).code }));
  });
});

test('every cut and every changed character is noticed', () => {
  for (let index = 0; index < replay.length; index++) {
    expect(() => decodeReplay(replay.slice(0, index))).toThrow(SnakeError);
    for (const letter of ALPHABET.replace(replay[index], '')) {
      const altered = replay.slice(0, index) + letter + replay.slice(index + 1);
      expect(verifyReplay(altered, {}).ok).toBe(false);
    }
  }
});

describe('with a valid checksum', () => {
  /** Gives whether it decoded. Only a `SnakeError` may come of it otherwise. */
  function decodes(text) {
    try {
      const { rules, turns } = decodeReplay(text);
      expect(decodeReplay(encodeReplay(rules, turns)).rules).toEqual(rules);
      return true;
    } catch (error) {
      if (error.name !== 'SnakeError') throw error;
      expect(verifyReplay(text, {}).ok).toBe(false);
      return false;
    }
  }

  test('random bytes decode to sound rules or get a reason', () => {
    const body = fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: 1, maxLength: 60 });
    fc.assert(
      fc.property(fc.nat(300), body, (moves, text) => void decodes(sign(`s2r${moves.toString(36)}-${text}`))),
      { seed: 6, numRuns: 2000 },
    );
  });

  test('so does a real replay with a character changed', () => {
    const results = fc
      .sample(fc.tuple(fc.constantFrom(...GOLDEN), fc.nat(), fc.constantFrom(...ALPHABET)), {
        seed: 6,
        numRuns: 2000,
      })
      .map(([golden, place, letter]) => {
        const letters = [...unsigned(golden.replay)];
        letters[place % letters.length] = letter;
        return decodes(sign(letters.join('')));
      });
    expect(new Set(results)).toEqual(new Set([true, false]));
  });

  test('and one whose rules hold values of any shape', () => {
    const field = fc.constantFrom(...USUAL.map(([name]) => name));
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.integer({ min: -2, max: 20 }),
        fc.string(),
        fc.boolean(),
        fc.array(tie('value'), { maxLength: 6 }),
      ),
    }));
    fc.assert(
      fc.property(field, value, (name, forged) => void decodes(forge({ [name]: forged }))),
      { seed: 6, numRuns: 1500 },
    );
  });

  test('bytes after the last move are refused', () => {
    expect(() => decodeReplay(sign(`${unsigned(replay)}AAAA`))).toThrow('altered');
  });
});

describe('a few characters cannot claim much memory', () => {
  test.each(['start', 'speed', 'walls', 'portals', 'modes', 'foods', 'options', 'width'])(
    'with a long list for %s',
    (field) => {
      // The mode would be refused too, but only once every field had been read.
      const text = forge({ modes: ['unknown'], [field]: Array(2000).fill([]) });
      expect(() => decodeReplay(text)).toThrow(expect.objectContaining({ code: 'replay-damaged' }));
    },
  );

  test('a long list of foods holds each cell once', () => {
    const foodAt = Array.from({ length: 3000 }, (_, index) => ({ x: index % 2, y: 1 }));
    const decoded = decodeReplay(encodeReplay({ foodAt }, [])).rules.foodAt;
    expect(decoded).toEqual(foodAt);
    expect(new Set(decoded).size).toBe(2);
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packLevel, unpackLevel } from './pack';

test('a released link keeps its meaning', () => {
  expect(unpackLevel('5x3-5wurdlfA2oJw')).toEqual(['#####', '^>v<*', '1..0#']);
});

test('any level survives a link, and a link that is cut short is refused', () => {
  const unit = fc.constantFrom(...'....##*^>v<1234567890');
  const levels = fc
    .integer({ min: 2, max: 60 })
    .chain((width) =>
      fc.array(fc.string({ unit, minLength: width, maxLength: width }), { minLength: 2, maxLength: 60 }),
    );
  fc.assert(
    fc.property(levels, fc.nat(), (rows, cut) => {
      const packed = packLevel(rows);
      expect(packed).toMatch(/^[\w-]+$/);
      expect(unpackLevel(packed)).toEqual(rows);
      expect(() => unpackLevel(packed.slice(0, cut % packed.length))).toThrow(/level/);
    }),
    { seed: 1 },
  );
});

test.each(['2x2-5o', '2x2-3oz', '61x2-122o', '2x2-99999999999999o'])('%s is refused', (packed) => {
  expect(() => unpackLevel(packed)).toThrow(/level/);
});

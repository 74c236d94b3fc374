import { version } from 'react';
import { expect, test } from 'vitest';

// This file lies outside react-18/, so it gets React 18 only as the package's tests do: through the aliases.
test('the suite runs under React 18', () => {
  expect(version).toMatch(/^18\./);
});

import { afterEach, expect, type TestContext } from 'vitest';

// A game shows a bad prop in its own box, so a broken story would otherwise pass.
afterEach(({ story }: TestContext & { story?: { parameters: { showsError?: boolean } } }) => {
  expect(!!document.querySelector('[data-status=error]')).toBe(!!story!.parameters.showsError);
});

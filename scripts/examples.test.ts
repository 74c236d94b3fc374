import { expect, test } from 'vitest';
import { checkExamples, examplesOf } from './examples';

const page = (...lines) => examplesOf('page.md', lines.join('\n'));

test('finds TypeScript blocks, also in lists and quotes, and no others', () => {
  const found = page(
    ...['```text', 'no', '```'],
    ...['1. Step', '   ```tsx title="a"', '   one;', '   ```'],
    ...['> ```ts', '> two;', '> ```'],
    ...['````md', '```ts', 'no', '```', '````'],
  );
  expect(found).toEqual([
    { file: 'page.md', line: 5, extension: 'tsx', code: 'one;\n' },
    { file: 'page.md', line: 8, extension: 'ts', code: 'two;\n' },
  ]);
});

test('reports each fault with its page and line, and lets no block see another', () => {
  const faults = checkExamples(
    page(
      ...['```ts', 'const width = 20;', '```'],
      '```tsx',
      "import { SnakeGame } from '@snakekit/react-snake';",
      'export const good = <SnakeGame motion="step" />;',
      'export const bad = <SnakeGame motion="wobbly" />;',
      'console.log(width);',
      '```',
    ),
  );
  expect(faults).toEqual([
    expect.stringMatching(/^page\.md:7: .*wobbly/),
    expect.stringMatching(/^page\.md:8: Cannot find name 'width'/),
  ]);
});

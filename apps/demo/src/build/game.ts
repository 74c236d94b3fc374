import { SnakeGame } from '@snakekit/react-snake';
import { imported, Tag } from '../code/expression';
import type { Composed } from './compose';
import { dress, type Locate } from './studio/dress';

/** The whole element, as data. It gives both the live game and its code, which differ only in where files are. */
export function gameOf({ props, brand }: Composed, locate: Locate): Tag {
  const { theme, logo } = dress(props, brand, locate);
  const { children, ...attributes } = props;
  const inside = [logo, children].filter((child) => child !== undefined);
  return new Tag(imported('SnakeGame', '', SnakeGame), { ...attributes, ...(theme && { theme }) }, inside);
}

/** Where a file is in the app that the code is pasted into. */
export const inPublicFolder: Locate = (file) => `/${encodeURIComponent(file)}`;

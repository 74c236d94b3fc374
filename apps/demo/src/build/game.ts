import { SnakeGame } from '@snakekit/react-snake';
import { imported, Tag } from '../code/expression';
import type { Composed } from './compose';
import { dress, type Locate } from './studio/dress';

/** The whole element, as data. It gives both the live game and its code, which differ only in where files are. */
export function gameOf({ props, brand }: Composed, locate: Locate): Tag {
  const { children, ...attributes } = props;
  const inside = children === undefined ? [] : [children];
  return new Tag(
    imported('SnakeGame', '', SnakeGame),
    { ...attributes, ...dress(props, brand, locate) },
    inside,
  );
}

const UNSERVABLE: Record<string, string> = { '#': '(hash)', '?': '(query)', '/': '(slash)', '\\': '(back)' };

/** Vite's server cannot reach a file whose name has one of a few signs, however they are escaped. */
export const publicName = (file: string): string => file.replace(/[#?/\\]/g, (sign) => UNSERVABLE[sign]!);

/** Where a file is in the app that the code is pasted into. Vite does not decode escapes such as `%40`. */
export const inPublicFolder: Locate = (file) => `/${encodeURI(publicName(file))}`;

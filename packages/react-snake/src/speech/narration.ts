import { type Game, type Text, textIn } from '@snakekit/core';
import { thingOf } from '@snakekit/core/board';
import { fill } from '../locales/fill';
import type { GameStrings } from '../locales/locale';

/** A heading or a title may end in a mark of its own. */
const unmarked = (words: string): string => words.replace(/[!.！。]$/, '');

export const fact = (text: GameStrings, name: string, value: string | number): string =>
  fill(
    text.fact,
    { name: unmarked(name), value: typeof value === 'number' ? value : unmarked(value) },
    text.lang,
  );

export const keysHint = (text: GameStrings, people: number): string =>
  people > 1
    ? [text.player1Hint, text.player2Hint, text.player3Hint, text.player4Hint].slice(0, people).join(' ')
    : text.keysHint;

type Table = 'things' | 'captions' | 'modeTitles' | 'modeLines' | 'events';

/** The locale's words for something of a mode or a preset, or else its `own`. */
export const translated = (text: GameStrings, table: Table, name: string, own: Text = name): string =>
  Object.hasOwn(text[table], name) ? text[table][name]! : textIn(own, text.lang);

/** What a player calls an item, a tile, an effect or a kind of food. */
export const labelOf = (text: GameStrings, game: Game, name: string): string =>
  translated(text, 'things', name, thingOf(game, name)?.label);

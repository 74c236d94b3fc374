import type { Move } from '../move/lookAhead';
import type { Game, Item, Tile } from '../state/state';
import type { Appearance, Note, Paint } from './appearance';
import type { Text } from './text';

/** What a thing is to a player, whatever it looks like. Bots and speech go by it. */
export type Meaning = 'wanted' | 'harmful' | 'obstacle' | 'floor';

/** A kind of item, tile or effect. */
export interface Thing extends Appearance {
  /** An `'obstacle'` stops a head. A `'wanted'` thing that has a heading is best entered on that heading. */
  readonly meaning: Meaning;
  /** What speech and the HUD call it. */
  readonly label?: Text;
  /** Takes the place of the sound of eating. */
  readonly sound?: readonly Note[];
  /** A tile of this kind leaves its cell free for food, walls and starts. */
  readonly leavesFree?: boolean;
  /** Decides, in place of the meaning, whether a head may enter its cell. It changes nothing. */
  admits?(game: Game, move: Move, thing: Item | Tile): boolean;
}

/** How an event of a mode is told to the player. */
export interface Cue {
  /** What a screen reader says. */
  readonly text?: Text;
  readonly sound?: readonly Note[];
  /** The colour of a burst of sparks on the event's cell. */
  readonly burst?: Paint;
}

function declared<Field extends 'things' | 'events'>(game: Game, field: Field, name: string) {
  for (const mode of game.rules.modes) {
    const table = mode[field];
    if (table && Object.hasOwn(table, name)) return table[name];
  }
}

/** What the game's modes say of the item, tile or effect of that name. */
export const thingOf = (game: Game, name: string) => declared(game, 'things', name) as Thing | undefined;

/** What the game's modes say of the event of that name. */
export const cueOf = (game: Game, name: string) => declared(game, 'events', name) as Cue | undefined;

/** An item that no mode declares is there to be eaten, unless it has the tone of danger. */
export function meaningOf(game: Game, { name, tone }: Pick<Item, 'name' | 'tone'>): Meaning {
  return thingOf(game, name)?.meaning ?? (tone === 'danger' ? 'harmful' : 'wanted');
}

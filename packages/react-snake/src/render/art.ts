import type { Game } from '@snakekit/core';
import { checkPaint, checkThingSprite } from '../themes/checkTheme';
import type { Art, Sprite, Theme } from '../themes/theme';
import type { Brush } from './canvas/brush';
import { loadPicture, type Pictures, urlsIn } from './canvas/pictures';
import { DEFAULT_ART } from './defaultArt';

/** A theme's art, and the sprites of a game's modes. */
export interface GameArt extends Art {
  modeThings: Art['things'];
}

const RIM = 'color-mix(in srgb,own 48%,#210)';

const FACELESS = { mouth: [], pupils: [], dazed: [] };

const isPictured = (sprite: Sprite = []): boolean => sprite.some(({ image, text }) => image ?? text);

/** Gold is faint on a pale field, so it gets a dark rim, as the default items have. */
const withRim = (sprite: Sprite): Sprite => [
  ...sprite
    .filter(({ path, color }) => path && !color)
    .map((layer) => ({ ...layer, line: (layer.line ?? 0) + 2, color: RIM })),
  ...sprite,
];

/** The sprites that a game's modes declare, by name. One that is bad, or of a bad colour, is reported and left out. */
export function modeSpritesOf({ rules }: Game, onError: (error: Error) => void): Art['things'] {
  const sprites: Record<string, Sprite> = {};
  for (const mode of rules.modes) {
    for (const [name, { sprite, color }] of Object.entries(mode.things ?? {})) {
      try {
        if (color) checkPaint(color, `${mode.name}.things.${name}.color`);
        if (!sprite) continue;
        checkThingSprite(sprite, `${mode.name}.things.${name}.sprite`);
        sprites[name] ??= color === 'prize' ? withRim(sprite) : sprite;
      } catch (error) {
        onError(error as Error);
      }
    }
  }
  return sprites;
}

/** A theme's art as far as its pictures have loaded. The default art stands in for the rest. */
export function artOf({ art = {} }: Theme, modeSprites: Art['things'], { pictures }: Brush): GameArt {
  const isReady = (part: unknown): boolean => urlsIn(part).every((url) => pictures.get(url));
  const readyPartsOf = <Parts extends object>(parts: Parts): Parts =>
    Object.fromEntries(Object.entries(parts).filter(([, part]) => part && isReady(part))) as Parts;

  const own = readyPartsOf(art);
  return {
    ...DEFAULT_ART,
    ...(isPictured(own.head) && FACELESS),
    ...own,
    foods: art.foods?.map((food) => (isReady(food) ? food : DEFAULT_ART.foods[0]!)) ?? DEFAULT_ART.foods,
    things: readyPartsOf(art.things ?? {}),
    modeThings: readyPartsOf(modeSprites),
  };
}

/** Asks for those pictures of a theme and a game's modes that are new, and gives the art as far as they have come. */
export function loadArt(
  theme: Theme,
  game: Game,
  pictures: Pictures,
  onPicture: () => void,
  onError: (error: Error) => void,
): (brush: Brush) => GameArt {
  const modeSprites = modeSpritesOf(game, onError);
  for (const url of urlsIn([theme.art, modeSprites])) {
    if (pictures.has(url)) continue;
    pictures.set(url, undefined);
    loadPicture(url).then((image) => {
      pictures.set(url, image);
      onPicture();
    }, onError);
  }
  return (brush) => artOf(theme, modeSprites, brush);
}

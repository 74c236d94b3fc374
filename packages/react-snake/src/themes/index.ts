import { blueprint } from './blueprint';
import { candy } from './candy';
import { dragon } from './dragon';
import { highContrast } from './highContrast';
import { lcd } from './lcd';
import { neon } from './neon';
import { reef } from './reef';

export type { Art, Backdrop, Band, Layer, Paint, Sprite, Theme, ThemeColors } from './theme';
export { blueprint, candy, dragon, highContrast, lcd, neon, reef };

/** Every theme by name, for a picker. The default look is the empty theme, `{}`. */
export const themes = { lcd, neon, candy, dragon, reef, blueprint, highContrast };

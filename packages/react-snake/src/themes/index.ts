import { highContrast } from './highContrast';
import { lcd } from './lcd';
import { neon } from './neon';

export type { Art, Band, Layer, Paint, Sprite, Theme, ThemeColors } from './theme';
export { highContrast, lcd, neon };

/** Every theme by name, for a picker. */
export const themes = { lcd, neon, highContrast };

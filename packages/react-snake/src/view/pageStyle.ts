import { type Palette, readPalette } from '../render/canvas/palette';
import { adoptSheet } from '../styles/sheet';
import { COLORS_CSS } from '../styles/sheets';
import { themeVariables } from '../styles/themeVariables';
import type { Theme } from '../themes/theme';

/** A theme as a page resolves it. */
export interface PageStyle {
  ink: Palette;
  font: string;
  /** The page's own colour, for what is translucent to lie on. */
  paper: string;
  frame: string;
  text: string;
  score: string;
  accent: string;
}

const FONT = 'var(--snake-font, var(--sk-theme-font, ui-rounded, system-ui, sans-serif))';

/** Only CSS can work out the derived colours, so a hidden game's box goes into `parent` for a moment. */
export function readPageStyle(theme: Theme, parent: Element, colorScheme: string | undefined): PageStyle {
  const root = parent.ownerDocument.createElement('div');
  const canvas = root.appendChild(parent.ownerDocument.createElement('canvas'));
  const pageScheme = getComputedStyle(parent).colorScheme;
  root.className = 'sk-root';
  canvas.className = 'sk-canvas';
  for (const [name, value] of Object.entries(themeVariables(theme))) root.style.setProperty(name, value);
  Object.assign(root.style, {
    display: 'none',
    forcedColorAdjust: 'none',
    // An unset variable makes the font inherit.
    fontFamily: theme.font === 'inherit' ? 'var(--snake-font)' : FONT,
    colorScheme: colorScheme ?? (/light|dark/.test(pageScheme) ? pageScheme : 'light dark'),
  });
  function resolve(color: string): string {
    root.style.color = color;
    return getComputedStyle(root).color;
  }

  parent.append(root);
  const dropSheet = adoptSheet(root, COLORS_CSS);
  const style = {
    ink: readPalette(canvas),
    font: getComputedStyle(root).fontFamily,
    paper: resolve('Canvas'),
    frame: resolve('var(--sk-frame)'),
    text: resolve('var(--sk-text)'),
    score: resolve('var(--sk-score)'),
    accent: resolve('var(--sk-accent)'),
  };
  dropSheet?.();
  root.remove();
  return style;
}

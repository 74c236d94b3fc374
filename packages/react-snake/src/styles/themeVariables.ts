import type { Theme } from '../themes/theme';

// The jsdom of a host's tests has no `CSS`.
const isKnownColor = (color: string): boolean => globalThis.CSS?.supports?.('color', color) ?? true;

/** The custom properties by which the style sheets read a theme. */
export function themeVariables({ colors, font, radius, overScale }: Theme): Record<string, string> {
  const values = [
    // One colour in a syntax that is too new for this browser would void the canvas's whole palette.
    ...Object.entries({ ...colors }).filter(([, color]) => isKnownColor(color)),
    ['font', font],
    ['radius', radius === undefined ? undefined : `${radius}px`],
    ['scale', overScale],
  ];
  return Object.fromEntries(
    values
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [`--sk-theme-${name}`, `${value}`]),
  );
}

import type { Theme } from '@snakekit/react-snake';

export type Rgb = [number, number, number];

export type Colors = Record<'field' | 'snake' | 'food' | 'frame' | 'text' | 'button' | 'buttonText', Rgb>;

export function contrast(one: Rgb, other: Rgb): number {
  const [darker, lighter] = [one, other]
    .map((color) =>
      color.map((value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4)),
    )
    .map(([red, green, blue]) => 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! + 0.05)
    .sort((a, b) => a - b);
  return lighter! / darker!;
}

/** Runs in the page: shows every theme, and reads the colours that a player would see. */
export async function colorsOfEveryTheme(): Promise<Record<string, Colors>> {
  const rules = {
    width: 10,
    height: 10,
    start: { head: { x: 5, y: 5 }, length: 5 },
    foodAt: [{ x: 7, y: 2 }],
  };
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  const styleOf = (part: string) => getComputedStyle(document.querySelector(`[data-part=${part}]`)!);

  function rgbOf(color: string): Rgb {
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)] as Rgb;
  }

  /** The pixels of a cell, on the board's background. */
  function pixelsAt(x: number, y: number): Rgb[] {
    const canvas = document.querySelector('canvas')!;
    const side = Math.floor(canvas.width / rules.width);
    context.fillStyle = styleOf('board').backgroundColor;
    context.fillRect(0, 0, side, side);
    context.drawImage(canvas, -x * side, -y * side);
    const { data } = context.getImageData(0, 0, side, side);
    return Array.from({ length: side * side }, (_, at) => [...data.slice(at * 4, at * 4 + 3)] as Rgb);
  }

  const distance = (one: Rgb, other: Rgb) => Math.hypot(...one.map((value, at) => value - other[at]!));
  const byDistanceFrom = (color: Rgb) => (a: Rgb, b: Rgb) => distance(a, color) - distance(b, color);
  /** A tenth of the cell stands out at least as much as this colour, so an eye or a shine cannot pass for it. */
  const boldest = (pixels: Rgb[], field: Rgb) =>
    pixels.sort(byDistanceFrom(field))[Math.floor(pixels.length * 0.9)]!;

  const looks: Record<string, Theme | undefined> = { default: undefined, ...kit.themes.themes };
  for (const [name, preset] of Object.entries(kit.presets)) looks[name] ??= preset.theme;
  const colors: Record<string, Colors> = {};
  for (const [name, theme] of Object.entries(looks)) {
    kit.render(null);
    kit.show({ theme, motion: 'step', rules: { ...rules, seed: 1 } });
    await kit.frames();
    const floor = pixelsAt(1, 8).sort(byDistanceFrom([0, 0, 0]));
    const field = floor[Math.floor(floor.length / 2)]!;
    colors[name] = {
      field,
      snake: boldest(pixelsAt(3, 5), field),
      food: boldest(pixelsAt(7, 2), field),
      frame: rgbOf(styleOf('root').backgroundColor),
      text: rgbOf(styleOf('score').color),
      button: rgbOf(styleOf('start').backgroundColor),
      buttonText: rgbOf(styleOf('start').color),
    };
  }
  return colors;
}

/** Runs in the page: the root's background, and the ground and text of the HUD and the card, each with its alpha. */
export function colorsOfClearLooks() {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  function rgbaOf(part: string, property: 'color' | 'backgroundColor'): number[] {
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = getComputedStyle(document.querySelector(`[data-part=${part}]`)!)[property];
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data];
  }
  const looks = [
    { field: 'transparent' },
    { field: '#00000040', body: '#ff000080' },
    { frame: '#00000020' },
    { frame: 'transparent', text: 'white' },
  ];
  return Object.fromEntries(
    looks.map((colors) => {
      kit.show({ theme: { colors } });
      const grounds = ['hud', 'screen'].map((part) => rgbaOf(part, 'backgroundColor'));
      const texts = ['score', 'title'].map((part) => rgbaOf(part, 'color'));
      return [JSON.stringify(colors), { root: rgbaOf('root', 'backgroundColor'), grounds, texts }];
    }),
  );
}

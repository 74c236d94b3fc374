import type { Theme } from '@snakekit/react-snake';

/** A PNG of a photo's size. */
function photo(hue: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 400 });
  const context = canvas.getContext('2d')!;
  context.fillStyle = `hsl(${hue} 80% 50%)`;
  context.ellipse(300, 200, 290, 190, 0, 0, 2 * Math.PI);
  context.fill();
  return canvas.toDataURL();
}

const MASCOT = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
  <circle cx="5" cy="5" r="5" fill="orange"/><path d="M2 3h2v2H2zm4 0h2v2H6z"/></svg>`;

/** A mascot head and three pictured foods. */
export const pictured = (): Theme => ({
  art: {
    head: [{ image: `data:image/svg+xml,${encodeURIComponent(MASCOT)}` }],
    foods: [0, 120, 240].map((hue) => [{ image: photo(hue) }]),
  },
});

// A game as one HTML file, which fills its window and makes no request.
import type { SnakeGameProps } from '@snakekit/react-snake';
import { hashText } from '@snakekit/react-snake/board';
import { en } from '@snakekit/react-snake/locales';
import { omit } from 'es-toolkit';
import { type Fields, Tag, valueOf } from '../../code/expression';
import { elementOf, htmlText } from '../../code/html';

export const GAME_FILE = 'snake-game.html';

const STYLE = `html { height: 100%; color-scheme: light dark }
body { display: flex; height: 100%; margin: 0 }
snake-game { width: 100%; height: 100% }
snake-game::part(root) { border-radius: 0 }`;

/** Where a frame has no storage, the game tells the player, and there is no developer to tell. */
const WIRING = `const game = document.querySelector('snake-game');
game.addEventListener('error', (event) => event.detail.field === 'storageKey' && event.preventDefault());
if (parent !== window) {
  game.addEventListener('score', ({ detail }) => parent.postMessage({ type: 'snake-score', score: detail }, '*'));
  game.addEventListener('gameover', ({ detail }) => parent.postMessage({ type: 'snake-gameover', ...detail }, '*'));
}`;

function describe(game: Tag): { title: string; lang: string; prize: string | undefined } {
  const { strings, locale = en, prize } = valueOf(game.props) as SnakeGameProps;
  return { title: strings?.title ?? locale.title!, lang: locale.lang!, prize: prize?.text };
}

/** `script` is the element's. A prop that only a script can set, such as a sound's file, is left out. */
export function pageOf(game: Tag, script: string): string {
  const { title, lang, prize } = describe(game);
  const { style, contest } = game.props;
  const colors = omit((style ?? {}) as Fields, ['maxWidth']);
  const props = {
    // A winner finds the prize again, and two promotions on one site keep apart.
    storageKey: contest ? undefined : `snake:${(hashText(`${title} ${prize}`) >>> 0).toString(36)}`,
    ...game.props,
    style: Object.keys(colors).length ? colors : undefined,
    globalKeys: true,
  };
  return `<!doctype html>
<html lang="${htmlText(lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlText(title)}</title>
<link rel="icon" href="data:,">
<style>
${STYLE}
</style>
</head>
<body>
${elementOf(new Tag(game.name, props, game.children))}
<script>
${WIRING}
</script>
<script>
${script}
</script>
</body>
</html>
`;
}

export const frameOf = (game: Tag): string => `<iframe
  src="${GAME_FILE}"
  title="${htmlText(describe(game).title)}"
  allow="fullscreen; clipboard-write"
  style="width: 100%; max-width: 640px; height: 640px; max-height: 90vh; border: 0"
></iframe>
`;

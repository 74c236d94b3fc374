import { type Game, type Mode, SnakeError } from '@snakekit/core';
import { isObject, refuse } from '@snakekit/core/checks';
import { decodeReplay, type Replay } from '@snakekit/core/replay';
import { textOf } from '../hooks/text';
import type { Locale } from '../locales/locale';
import { createTimeline } from '../playback/timeline';
import { modeSpritesOf } from '../render/art';
import { loadPicture, type Pictures, urlsIn } from '../render/canvas/pictures';
import { findBadOption } from '../runtime/checkOptions';
import type { Theme } from '../themes/theme';
import { drawCard } from './card';
import { readPageStyle } from './pageStyle';

export interface PictureOptions {
  theme?: Theme | undefined;
  /** Default: the locale's name of the game. */
  title?: string | undefined;
  locale?: Locale | undefined;
  /** Your own modes that the replay may name. The built-in ones are always known. */
  modes?: readonly Mode[] | undefined;
  /** Default: as a game on the page would be. */
  colorScheme?: 'light' | 'dark' | undefined;
  /** An element of the page whose `--snake-*` variables and colour scheme apply. Default: the body. */
  within?: Element | null | undefined;
  /** Hears of art that failed, for which the card has the stock art. Without it, such errors are logged. */
  onError?: ((error: Error) => void) | undefined;
}

const SLICE_MS = 12;
/** The card does not wait longer than this for a picture. */
const PATIENCE_MS = 8000;
/** More than the card has room for. */
const LONGEST_TITLE = 300;

/** Plays in slices, so that the page stays responsive. */
async function playToEnd(replay: Replay): Promise<Game> {
  const timeline = createTimeline(replay);
  while (!timeline.prepare(SLICE_MS)) await new Promise((resolve) => setTimeout(resolve));
  return timeline.end;
}

/** A picture from another origin loads only if that allows it, as the card could not be read back otherwise. */
function loadInTime(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new SnakeError(`A picture took too long: ${url}`)), PATIENCE_MS);
    loadPicture(url, 'anonymous')
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

async function loadAll(urls: string[], onError: (error: Error) => void): Promise<Pictures> {
  const pictures: Pictures = new Map();
  await Promise.all(
    [...new Set(urls)].map((url) => loadInTime(url).then((image) => pictures.set(url, image), onError)),
  );
  return pictures;
}

/**
 * A PNG card of 1200 × 630 to share: the last board of a replay, with its score and a title.
 * A bad replay or option rejects with a `SnakeError`.
 */
export async function pictureOf(replay: string, options: PictureOptions = {}): Promise<Blob> {
  if (!isObject(options)) refuse('options', 'an object', options);
  const { title, locale, modes, colorScheme, within, onError = console.error } = options;
  if (typeof document === 'undefined') throw new SnakeError('pictureOf needs a browser');
  const fault = findBadOption({ theme: options.theme, locale });
  if (fault) throw fault;

  const theme = options.theme || {};
  const game = await playToEnd(decodeReplay(replay, { modes }));
  const modeSprites = modeSpritesOf(game, onError);
  const pictures = await loadAll(urlsIn([theme.art, modeSprites]), onError);
  const style = readPageStyle(theme, within?.isConnected ? within : document.body, colorScheme);
  const text = textOf({ locale });
  const heading = `${title ?? text.title}`.replace(/\s+/g, ' ').slice(0, LONGEST_TITLE);
  const card = drawCard({ game, title: heading, text }, style, { ...style, pictures, theme, modeSprites });

  const picture = await new Promise<Blob | null>((resolve) => card.toBlob(resolve));
  if (!picture) throw new SnakeError('The browser could not make the picture');
  return picture;
}

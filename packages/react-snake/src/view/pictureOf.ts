import { type Game, type Mode, SnakeError } from '@snakekit/core';
import { isObject, refuse } from '@snakekit/core/checks';
import type { Replay } from '@snakekit/core/replay';
import { textOf } from '../hooks/text';
import type { Locale } from '../locales/locale';
import { createReplaySource } from '../playback/replaySource';
import { createTimeline } from '../playback/timeline';
import { modeSpritesOf } from '../render/art';
import { urlsIn } from '../render/canvas/pictures';
import { findBadOption } from '../runtime/checkOptions';
import type { Logo, LookOptions } from '../runtime/options';
import { seatingOf } from '../speech/seats';
import type { Theme } from '../themes/theme';
import { drawCard } from './card';
import { readPageStyle } from './pageStyle';
import { checkCanvasIsReadable, loadReadablePictures } from './readablePictures';

export interface PictureOptions extends Pick<LookOptions, 'names'> {
  theme?: Theme | undefined;
  /** Default: the locale's name of the game. One of more than three lines is cut short. */
  title?: string | undefined;
  locale?: Locale | undefined;
  /** Heads the card. If its picture fails, the card does without. */
  logo?: Logo | undefined;
  /** Your own modes that the replay may name. A built-in one that is not listed here is fetched by a dynamic import. */
  modes?: readonly Mode[] | undefined;
  /** Default: as a game on the page would be. */
  colorScheme?: 'light' | 'dark' | undefined;
  /** An element of the page whose `--snake-*` variables and colour scheme apply. Default: the body. */
  within?: Element | null | undefined;
  /** Hears of a picture that failed or took over 8 seconds, for which the card has the default art. Default: logs it. */
  onError?: ((error: Error) => void) | undefined;
}

const SLICE_MS = 12;
/** A card is shown at about half its size, so labels are drawn as on a screen of this density. */
const DENSITY = 1.8;
/** More than the card has room for. */
const LONGEST_TITLE = 300;

/** Plays in slices, so that the page stays responsive. */
async function playToEnd(replay: Replay): Promise<Game> {
  const timeline = createTimeline(replay);
  while (!timeline.prepare(SLICE_MS)) await new Promise((resolve) => setTimeout(resolve));
  return timeline.end;
}

/**
 * A PNG card of 1200 × 630 to share: the last board of a replay, with its score and a title.
 * A bad replay or option rejects with a `SnakeError`, as does a browser that hides what a canvas holds
 * (its `code` is `'canvas-unreadable'`). Images from another origin need `Access-Control-Allow-Origin`.
 */
export async function pictureOf(replay: string, options: PictureOptions = {}): Promise<Blob> {
  if (!isObject(options)) refuse('options', 'an object', options);
  const { title, locale, logo, names, modes, colorScheme, within, onError = console.error } = options;
  if (typeof document === 'undefined') throw new SnakeError('pictureOf needs a browser');
  const fault = findBadOption({ theme: options.theme, locale, logo, names });
  if (fault) throw fault;
  checkCanvasIsReadable();

  const theme = options.theme || {};
  const source = createReplaySource(replay, modes);
  await source.load();
  const game = await playToEnd(source.read());
  const modeSprites = modeSpritesOf(game, onError);
  const pictures = await loadReadablePictures(
    urlsIn([theme.art, modeSprites, { image: logo?.src }]),
    onError,
  );
  const style = readPageStyle(theme, within?.isConnected ? within : document.body, colorScheme);
  const text = textOf({ locale, names });
  const heading = `${title ?? text.title}`.replace(/\s+/g, ' ').slice(0, LONGEST_TITLE);
  const seating = seatingOf(game.rules.players, source.read().bots);
  const content = { game, title: heading, text, seating, logo: logo && pictures.get(logo.src) };
  const card = drawCard(content, style, { ...style, pictures, theme, modeSprites, density: DENSITY });

  const picture = await new Promise<Blob | null>((resolve) => card.toBlob(resolve));
  if (!picture) throw new SnakeError('The browser could not make the picture');
  return picture;
}

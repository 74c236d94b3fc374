import { pictureOf, type PictureOptions } from '@snakekit/react-snake';
import type { Texts } from '../../text/en';
import { download } from '../download';

export interface Shared extends Pick<PictureOptions, 'theme' | 'title' | 'modes'> {
  replay: string;
  /** In full. */
  url: string;
}

/** On an iPhone, some apps take the link and drop the picture. An iPad calls itself a Macintosh. */
const isApple = (): boolean => /iPhone|iPad|Macintosh/.test(navigator.userAgent);

/** Opens the share sheet with a game's picture and link. Where that cannot be done, it downloads the picture. */
export async function sharePicture({ replay, url, ...options }: Shared, { locale }: Texts): Promise<void> {
  const picture = await pictureOf(replay, { ...options, locale });
  const file = new File([picture], 'snakekit.png', { type: picture.type });
  const data = { files: [file], ...(!isApple() && { url }) };
  if (!navigator.canShare?.(data)) return download(file);
  try {
    await navigator.share(data);
  } catch (error) {
    // The sheet is refused if the picture took so long that the press has expired.
    if ((error as Error).name !== 'AbortError') download(file);
  }
}

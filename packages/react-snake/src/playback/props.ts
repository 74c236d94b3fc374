import type { Mode } from '@snakekit/core';
import type { LookOptions } from '../runtime/options';
import type { PartProps } from '../parts/partProps';
import type { Look } from '../render/renderer';
import type { Strings, Wording } from '../locales/locale';

export interface SnakeReplayProps extends LookOptions, PartProps {
  /** The text from `onGameOver` or `encodeReplay`. A bad one shows a message in the viewer's box. */
  replay: string;
  /** Your own modes that the replay may name. A built-in one that is not listed here is fetched by a dynamic import. */
  modes?: readonly Mode[] | undefined;
  /**
   * Plays as soon as it is in view. Under reduced motion it waits for the play button in any case.
   * @default true
   */
  autoPlay?: boolean | undefined;
  /** Called with the reason when the replay cannot be played. */
  onError?: ((error: Error) => void) | undefined;
}

/** What every view of the component needs. */
export interface ViewProps {
  props: SnakeReplayProps;
  look: Look;
  text: Strings & Wording;
}

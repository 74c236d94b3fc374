import { SnakeGame, type SnakeGameProps, useSnake } from '@snakekit/react-snake';
import type { ReactNode } from 'react';
import type { Setup } from '../model/setup';
import { makeRoomForGame } from '../model/store';
import { useText } from '../text/useText';
import { optional } from '../ui/optional';

const ResultActions = optional(() => import('./ResultActions'));

interface GameProps extends SnakeGameProps {
  setup: Setup;
  /** Heads the picture that is shared. */
  pictureTitle?: string | undefined;
}

function AfterGame({ setup, preset, theme, pictureTitle }: GameProps): ReactNode {
  const { status, result } = useSnake((state) => state);
  const ended = status === 'over' || status === 'won';
  // A game with a welcome screen goes back there by itself, and shows its last result.
  if (!result?.replay || !(ended || (preset?.welcome && status === 'ready'))) return;
  const solo = result.scores.length === 1;
  return (
    <ResultActions
      replay={result.replay}
      solo={solo}
      setup={setup}
      theme={theme}
      pictureTitle={pictureTitle}
    />
  );
}

/** The game as the site shows it: in the reader's language, with its replay on offer at the end. */
export function Game({ setup, pictureTitle, ...props }: GameProps): ReactNode {
  return (
    <SnakeGame
      className="game"
      locale={useText().locale}
      storageKey="snakekit:game"
      globalKeys
      onError={makeRoomForGame}
      {...props}
    >
      <AfterGame setup={setup} preset={props.preset} theme={props.theme} pictureTitle={pictureTitle} />
    </SnakeGame>
  );
}

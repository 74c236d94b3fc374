import { SnakeGame, type SnakeGameProps, useSnake } from '@snakekit/react-snake';
import { type ReactNode } from 'react';
import { Share } from '../share/Share';
import { addressOf } from '../shell/route';
import { useText } from '../text/useText';
import { CopyLink } from '../ui/Copy';
import { GHOST, Icon, PLAY } from '../ui/Icon';
import { replayLinks } from './links';
import type { Setup } from './setup';

interface GameProps extends SnakeGameProps {
  setup: Setup;
  /** Heads the picture that is shared. */
  pictureTitle?: string | undefined;
}

function ResultActions({ setup, preset, theme, pictureTitle }: GameProps): ReactNode {
  const text = useText();
  const { status, result } = useSnake((state) => state);
  const ended = status === 'over' || status === 'won';
  const replay = result?.replay;
  // A game with a welcome screen goes back there by itself, and shows its last result.
  if (!replay || !(ended || (preset?.welcome && status === 'ready'))) return;
  const { watch, race } = replayLinks(replay, setup);
  return (
    <div className="result-actions">
      <a href={watch}>
        <Icon path={PLAY} />
        {text.watch}
      </a>
      {result.scores.length === 1 && (
        <a href={race}>
          <Icon path={GHOST} />
          {text.race}
        </a>
      )}
      <Share replay={replay} url={addressOf(watch)} theme={theme} title={pictureTitle} className="" />
      <CopyLink link={watch} label={text.copyReplay} className="" />
    </div>
  );
}

/** The game as the site shows it: in the reader's language, with its replay on offer at the end. */
export function Game({ setup, pictureTitle, ...props }: GameProps): ReactNode {
  return (
    <SnakeGame className="game" locale={useText().locale} storageKey="snakekit:game" globalKeys {...props}>
      <ResultActions setup={setup} preset={props.preset} theme={props.theme} pictureTitle={pictureTitle} />
    </SnakeGame>
  );
}

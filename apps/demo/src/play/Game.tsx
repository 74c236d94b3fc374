import { SnakeGame, type SnakeGameProps, useSnake } from '@snakekit/react-snake';
import { type ReactNode } from 'react';
import { linkTo } from '../shell/route';
import { useText } from '../text/useText';
import { CopyLink } from '../ui/Copy';
import { GHOST, Icon, PLAY } from '../ui/Icon';

function ResultActions({ welcome }: { welcome?: boolean }): ReactNode {
  const text = useText();
  const { status, result } = useSnake((state) => state);
  const ended = status === 'over' || status === 'won';
  const replay = result?.replay;
  // A game with a welcome screen goes back there by itself, and shows its last result.
  if (!replay || !(ended || (welcome && status === 'ready'))) return;
  const watch = linkTo('watch', { replay });
  return (
    <div className="result-actions">
      <a href={watch}>
        <Icon path={PLAY} />
        {text.watch}
      </a>
      {result.scores.length === 1 && (
        <a href={linkTo('play', { ghost: replay })}>
          <Icon path={GHOST} />
          {text.race}
        </a>
      )}
      <CopyLink link={watch} className="" />
    </div>
  );
}

/** The game as the site shows it: in the reader's language, with its replay on offer at the end. */
export function Game(props: SnakeGameProps): ReactNode {
  return (
    <SnakeGame className="game" locale={useText().locale} storageKey="snakekit:game" globalKeys {...props}>
      <ResultActions welcome={props.preset?.welcome} />
    </SnakeGame>
  );
}

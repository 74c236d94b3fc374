import { type Rules, SnakeGame } from '@snakekit/react-snake';
import { createOpponent } from '@snakekit/react-snake/bots';
import { type ReactNode, useRef, useState } from 'react';
import { useText, useTranslation } from '../text/useText';
import { Icon, PLAY, UNDO } from '../ui/Icon';
import { IconButton } from '../ui/IconButton';
import { Tiles } from '../ui/Tiles';
import { useWindowEvent } from '../ui/useWindowEvent';
import { Drawing } from './Drawing';
import { Grid } from './Grid';
import { headsOf, type Rows } from './rows';
import { type Tool, TOOLS } from './stroke';
import { TEXTS } from './text';
import type { Editor } from './useEditor';

const REDO = 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h2';
const PENCIL = 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3';
const SAMPLES: Record<Tool, Rows> = {
  wall: ['##', '#.'],
  floor: ['..', '..'],
  snake: ['>'],
  rival: ['>.', '.<'],
  food: ['*'],
  portal: ['1.', '.1'],
};

/** The visitor steers the first snake, and bots the others. */
function Trial({ rules, snakes, onQuit }: { rules: Rules; snakes: number; onQuit: () => void }): ReactNode {
  const [bots] = useState(() =>
    Array.from({ length: snakes }, (_, seat) => (seat ? createOpponent('medium') : undefined)),
  );
  return <SnakeGame rules={rules} bot={bots} locale={useText().locale} autoStart autoFocus onQuit={onQuit} />;
}

interface WorkbenchProps {
  editor: Editor;
  board: Rows;
  /** None while the level cannot be played. */
  rules: Rules | undefined;
}

/** The tools and the board, which is drawn on or tried out. */
export function Workbench({ editor, board, rules }: WorkbenchProps): ReactNode {
  const text = useTranslation(TEXTS);
  const tryButton = useRef<HTMLButtonElement>(null);
  const [tool, setTool] = useState<Tool>('wall');
  /** Any change to the level ends the trial. */
  const [tried, setTried] = useState<Rows>();
  if (tried && tried !== board) setTried(undefined);
  const playing = tried === board && !!rules;

  function endTrial(): void {
    setTried(undefined);
    tryButton.current?.focus();
  }

  useWindowEvent('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const isTyping = (event.target as Element).matches('textarea, [type=text]');
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (playing) endTrial();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  });

  return (
    <>
      <div className="toolbar">
        <Tiles
          label={text.tool}
          options={TOOLS}
          chosen={tool}
          name={(name) => text.tools[name]}
          picture={(name) => <Drawing rows={SAMPLES[name]} />}
          onPick={(name) => {
            setTool(name);
            setTried(undefined);
          }}
        />
        <div className="row">
          <IconButton label={text.undo} aria-disabled={!editor.canUndo} onClick={editor.undo} path={UNDO} />
          <IconButton label={text.redo} aria-disabled={!editor.canRedo} onClick={editor.redo} path={REDO} />
          <button
            ref={tryButton}
            className="button primary"
            aria-disabled={!rules}
            onClick={() => setTried(playing ? undefined : board)}
          >
            <Icon path={playing ? PENCIL : PLAY} />
            {playing ? text.stop : text.try}
          </button>
        </div>
      </div>
      {playing ? (
        <Trial rules={rules} snakes={Math.max(headsOf(board).length, 1)} onQuit={endTrial} />
      ) : (
        <Grid rows={board} tool={tool} onChange={editor.draw} />
      )}
    </>
  );
}

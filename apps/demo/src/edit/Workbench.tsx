import { SnakeGame } from '@snakekit/react-snake';
import { SnakeCampaign, type Stage } from '@snakekit/react-snake/campaign';
import { isEqual } from 'es-toolkit';
import { type ReactNode, useRef, useState } from 'react';
import type { Rows } from '../model/level/rows';
import { type Design, propsOf } from '../model/stage/design';
import { useText } from '../text/useText';
import { Icon, PLAY, UNDO } from '../ui/Icon';
import { IconButton } from '../ui/IconButton';
import { Tiles } from '../ui/Tiles';
import { useWindowEvent } from '../ui/useWindowEvent';
import { Drawing } from './Drawing';
import { Grid } from './Grid';
import { type Tool, TOOLS } from './stroke';
import { useEditText } from './text';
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

/** A lone stage has no map to go back to, so its screens and Esc lead back to the drawing. */
function StageTrial({ stages, onQuit }: { stages: Stage[]; onQuit: () => void }): ReactNode {
  const { locale } = useText();
  const text = useEditText();
  const isPlaying = useRef(false);
  return (
    <div
      onKeyDownCapture={({ key, repeat }) => key === 'Escape' && !repeat && !isPlaying.current && onQuit()}
    >
      <SnakeCampaign
        stages={stages}
        locale={locale}
        autoFocus
        onStatusChange={(status) => void (isPlaying.current = status === 'playing')}
      >
        <button className="snake-link" onClick={onQuit}>
          {text.backToDrawing}
        </button>
      </SnakeCampaign>
    </div>
  );
}

/** The visitor steers the first snake, and bots the others. */
function Trial({ design, onQuit }: { design: Design; onQuit: () => void }): ReactNode {
  const { locale } = useText();
  const [{ stages, game }] = useState(() => propsOf(design));
  if (stages) return <StageTrial stages={stages} onQuit={onQuit} />;
  return <SnakeGame {...game} locale={locale} autoStart autoFocus onQuit={onQuit} />;
}

interface WorkbenchProps {
  editor: Editor;
  board: Rows;
  /** None while the level cannot be played. */
  design: Design | undefined;
}

/** The tools and the board, which is drawn on or tried out. */
export function Workbench({ editor, board, design }: WorkbenchProps): ReactNode {
  const text = useEditText();
  const tryButton = useRef<HTMLButtonElement>(null);
  const [tool, setTool] = useState<Tool>('wall');
  /** Any change to the level ends the trial. */
  const [tried, setTried] = useState<Design>();
  const playing = !!tried && isEqual({ ...tried, name: '' }, { ...design, name: '' });
  if (tried && !playing) setTried(undefined);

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
            aria-disabled={!design}
            onClick={() => setTried(playing ? undefined : design)}
          >
            <Icon path={playing ? PENCIL : PLAY} />
            {playing ? text.stop : text.try}
          </button>
        </div>
      </div>
      {playing ? (
        <Trial design={tried} onQuit={endTrial} />
      ) : (
        <Grid rows={board} tool={tool} onChange={editor.draw} />
      )}
    </>
  );
}

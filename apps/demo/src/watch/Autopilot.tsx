import { type ReactNode, useId, useState } from 'react';
import { useText } from '../text/useText';
import { PLAY, UNDO } from '../ui/Icon';
import { IconButton } from '../ui/IconButton';
import { SizePicture } from '../ui/pictures/choices';
import { Tiles } from '../ui/Tiles';
import { useReducedMotion } from '../ui/useMotion';
import { AutopilotBoard } from './AutopilotBoard';
import { type AutopilotGame, createAutopilotGame } from './autopilotGame';
import { Plot } from './Plot';
import { useWatchText } from './text';

const PAUSE = 'M9 6v12m6-12v12';
const SPEEDS = [2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, Infinity];
const SIDES = ['6', '10', '20', '30', '50'];

const figuresOf = ({ game, meals }: AutopilotGame) => ({
  moves: game.tick,
  meals: [...meals],
  status: game.status,
});

export function Autopilot({ children }: { children: ReactNode }): ReactNode {
  const site = useText();
  const text = useWatchText();
  const dial = useId();
  const [notch, setNotch] = useState(SPEEDS.indexOf(50));
  const speed = SPEEDS[notch]!;
  const [running, setRunning] = useState(!useReducedMotion());
  const [autopilot, setAutopilot] = useState(() => createAutopilotGame(20));
  const [{ moves, meals, status }, setFigures] = useState(() => figuresOf(autopilot));
  const side = autopilot.game.width;
  const { format } = new Intl.NumberFormat(site.language);
  const speedName = speed === Infinity ? text.flatOut : text.perSecond(format(speed));
  const full = side * side;

  function restart(cells: number): void {
    const next = createAutopilotGame(cells);
    setAutopilot(next);
    setFigures(figuresOf(next));
  }

  function togglePause(): void {
    setRunning(!running);
    setFigures(figuresOf(autopilot));
  }

  function again(): void {
    setRunning(true);
    restart(side);
  }

  return (
    <div className="split">
      <div className="autopilot">
        <dl>
          {[
            [text.length, `${format(meals.length)} / ${format(full)}`],
            [text.moves, format(moves)],
          ].map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <IconButton
          label={text.pause}
          aria-pressed={!running}
          disabled={status !== 'playing'}
          onClick={togglePause}
          path={running ? PAUSE : PLAY}
        />
        <IconButton label={text.again} onClick={again} path={UNDO} />
        <div className="autopilot-board">
          <AutopilotBoard
            autopilot={autopilot}
            speed={speed}
            running={running && status === 'playing'}
            onProgress={() => setFigures(figuresOf(autopilot))}
          />
          <p role="status">{status !== 'playing' && text[status](format(moves))}</p>
        </div>
        <div className="dial">
          <label htmlFor={dial}>{site.groups.speed}</label>
          <input
            id={dial}
            type="range"
            max={SPEEDS.length - 1}
            value={notch}
            aria-valuetext={speedName}
            onChange={({ target }) => setNotch(target.valueAsNumber)}
          />
          <span aria-hidden>{speedName}</span>
        </div>
      </div>
      <div className="stack">
        <div className="intro">
          <h1>{text.headline}</h1>
          <p>{text.pitch}</p>
        </div>
        <Plot meals={meals} moves={moves} full={full} />
        <section>
          <h2 className="eyebrow">{site.groups.size}</h2>
          <Tiles
            label={site.groups.size}
            options={SIDES}
            chosen={`${side}`}
            name={(each) => `${each} × ${each}`}
            picture={(each) => <SizePicture across={Number(each) + 6} />}
            onPick={(each) => restart(Number(each))}
          />
        </section>
        {children}
      </div>
    </div>
  );
}

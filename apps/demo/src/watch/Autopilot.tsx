import { type ReactNode, useId, useState } from 'react';
import { SizePicture } from '../pictures/choices';
import { Board } from '../pictures/shapes';
import { useText, useTranslation } from '../text/useText';
import { PLAY, UNDO } from '../ui/Icon';
import { IconButton } from '../ui/IconButton';
import { Tiles } from '../ui/Tiles';
import { Plot } from './Plot';
import { TEXTS } from './text';
import { useFlight } from './useFlight';

const PAUSE = 'M9 6v12m6-12v12';
const SPEEDS = [2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, Infinity];
const SIDES = ['6', '10', '20', '30', '50'];

export function Autopilot({ children }: { children: ReactNode }): ReactNode {
  const site = useText();
  const text = useTranslation(TEXTS);
  const dial = useId();
  const [notch, setNotch] = useState(SPEEDS.indexOf(50));
  const speed = SPEEDS[notch]!;
  const { canvas, side, moves, meals, status, running, run, restart } = useFlight(20, speed);
  const { format } = new Intl.NumberFormat(site.language);
  const speedName = speed === Infinity ? text.flatOut : text.perSecond(format(speed));
  const full = side * side;

  function again(): void {
    run(true);
    restart(side);
  }

  return (
    <div className="split">
      <div className="cockpit">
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
          onClick={() => run(!running)}
          path={running ? PAUSE : PLAY}
        />
        <IconButton label={text.again} onClick={again} path={UNDO} />
        <div className="cockpit-board">
          <Board width={side} height={side} />
          <canvas ref={canvas} role="img" aria-label={text.board} />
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

import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import { useStore } from 'zustand';
import { fill } from '../locales/fill';
import { Bar } from '../parts/Hud';
import { Stat } from '../parts/Stat';
import { IconButton, PAUSE_ICON, PLAY_ICON } from '../parts/Icon';
import { seatName } from '../speech/seats';
import type { ViewProps } from './props';
import type { Viewer } from './viewer';

export type ReplayStatus = 'loading' | 'playing' | 'paused' | 'ended';

interface ControlProps {
  viewer: Viewer;
  text: ViewProps['text'];
}

const RATES = [1, 2, 4, 16, 0.5];

const BACK_ICON = 'M14 7l-5 5 5 5';
const FORWARD_ICON = 'M10 7l5 5-5 5';
const AGAIN_ICON = 'M5 12a7 7 0 1 0 2.5-5.4M7 3v4h4';

const scoresOf = ({ scene: { game } }: Viewer): number[] =>
  game.snakes.slice(0, game.rules.players).map((snake) => snake.score);

/** The scores at the move that is shown, and the speed button. */
export function Readout({ viewer, text }: ControlProps): ReactNode {
  const { tick, rate } = useStore(viewer.store);
  const scores = scoresOf(viewer);
  const crowded = scores.length > 2;
  const rateLabel = fill(text.rate, { n: rate }, text.lang);
  const nextRate = RATES[(RATES.indexOf(rate) + 1) % RATES.length]!;
  return (
    <Bar>
      <div className="sk-stats">
        {scores.map((score, seat) => (
          <Stat
            key={seat}
            label={scores.length > 1 ? seatName(text, viewer.seating, seat) : text.score}
            part={seat ? undefined : 'score'}
            seat={scores.length > 1 ? seat : undefined}
          >
            {score}
          </Stat>
        ))}
        {!crowded && (
          <Stat label={text.move} part="move">
            <span className="sk-figure">{tick}</span>
            <span className="sk-label sk-total">{` / ${viewer.moves}`}</span>
          </Stat>
        )}
      </div>
      <span className="sk-caption sk-pace">{viewer.turnBased ? text.turnBased : ''}</span>
      <button
        type="button"
        className="sk-tool sk-rate"
        data-part="speed"
        aria-label={rateLabel}
        title={rateLabel}
        onClick={() => viewer.store.setState({ rate: nextRate })}
      >
        {`${rate}×`}
      </button>
    </Bar>
  );
}

/** The buttons to play and step, and the scrubber. */
export function Transport({ viewer, text, status }: ControlProps & { status: ReplayStatus }): ReactNode {
  const { tick: shown, sought, ready } = useStore(viewer.store);
  const tick = sought ?? shown;
  const { moves } = viewer;
  const playing = status === 'playing';
  const ended = status === 'ended';
  const toggle = playing ? viewer.pause : viewer.play;

  function toggleOnSpace(event: KeyboardEvent): void {
    if (event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) toggle();
  }

  return (
    <Bar className="sk-transport">
      <IconButton
        data-part="back"
        label={text.stepBack}
        path={BACK_ICON}
        aria-disabled={!tick}
        onClick={() => viewer.seek(tick - 1)}
      />
      <IconButton
        className="sk-tool sk-toggle"
        data-part="play"
        label={playing ? text.pause : ended ? text.watchAgain : text.watch}
        path={playing ? PAUSE_ICON : ended ? AGAIN_ICON : PLAY_ICON}
        onClick={toggle}
      />
      <IconButton
        data-part="forward"
        label={text.stepForward}
        path={FORWARD_ICON}
        aria-disabled={!ready || ended}
        onClick={() => viewer.seek(tick + 1)}
      />
      <input
        type="range"
        className="sk-scrubber"
        data-part="scrubber"
        aria-label={text.move}
        aria-valuetext={fill(
          text.position,
          {
            n: tick,
            total: moves,
            score: scoresOf(viewer).join(text.comma),
          },
          text.lang,
        )}
        aria-disabled={!ready}
        min={0}
        max={moves}
        value={tick}
        style={{ '--sk-played': moves && tick / moves } as CSSProperties}
        onChange={(event) => viewer.seek(event.target.valueAsNumber)}
        onKeyDown={toggleOnSpace}
      />
    </Bar>
  );
}

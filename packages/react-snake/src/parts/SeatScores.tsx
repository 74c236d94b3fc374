import type { ReactNode } from 'react';
import { useView } from '../hooks/context';
import { seatName } from '../speech/seats';
import { Stat } from './Stat';

/** The scores of a game of several. */
export function SeatScores({ hasLives }: { hasLives: boolean }): ReactNode {
  const { state, text } = useView();
  return state.players.map(({ score, lives }, seat) => (
    <Stat key={seat} label={seatName(text, state, seat)} part={seat ? undefined : 'score'} seat={seat}>
      {/* A page translator replaces text nodes, which React survives only where they have no sibling. */}
      <span className="sk-figure">{score}</span>
      {(hasLives || !lives) && <span className="sk-label">{` ♥${lives}`}</span>}
    </Stat>
  ));
}

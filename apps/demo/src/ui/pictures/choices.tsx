import type { ReactNode } from 'react';
import { Board, Snake, Spots } from './shapes';

/** The larger the board, the smaller the snake on it. */
export function SizePicture({ across }: { across: number }): ReactNode {
  const scale = 12 / across;
  return (
    <Board grain={scale}>
      <g transform={`translate(2.5 2)scale(${scale})translate(-2.5 -2)`}>
        <Snake via="13333141" />
      </g>
    </Board>
  );
}

const ON_DIAL = 'M.6 3.2a2.05 2.05 0 1 1 3.8 0';

/** A dial, with its needle from 0 to 1. With no place for the needle, an arrow that climbs. */
export function SpeedPicture({ needle }: { needle: number | undefined }): ReactNode {
  return (
    <Board>
      {needle === undefined ? (
        <Snake via="031322324140" />
      ) : (
        <>
          <path className="wall" d={ON_DIAL} strokeWidth=".5" opacity=".35" />
          <path
            className="body"
            d={ON_DIAL}
            strokeWidth=".5"
            pathLength="1"
            strokeDasharray={`${needle} 2`}
          />
          <path
            className="food"
            d="M2.5 2.5V1.3"
            strokeWidth=".35"
            transform={`rotate(${needle * 220 - 110} 2.5 2.5)`}
          />
        </>
      )}
    </Board>
  );
}

/** `strength` is that of a bot, from 1. A rival with none is a person. */
export function PlayersPicture({ rival, strength = 0 }: { rival: boolean; strength?: number }): ReactNode {
  return (
    <Board>
      <Snake via={rival ? '040121' : '13333141'} />
      {rival && <Snake via={strength ? '545333' : '505333'} tone="rival" />}
      {strength > 0 && <Spots at={'504030'.slice(0, strength * 2)} tone="rival" size={0.5} square />}
    </Board>
  );
}

import type { ReactNode } from 'react';
import { Board, Rings, Snake, Spots, Walls } from './shapes';

const line = (tone: string, d: string, width = 0.2): ReactNode => (
  <path className={tone} d={d} strokeWidth={width} />
);

/** Each mode as its snake, its food and whatever else it brings. */
const MODES = {
  bricks: ['0323', '43', <Walls at="113141" />],
  portals: ['0313', '3341', <Rings at="3341" />],
  twin: ['234341', '', <Snake via="231311" />],
  runaway: ['0323', '41', line('food', 'M3.3 1.7l-.6.6M3.1 1.1l-.5.5M3.9 1.9l-.5.5', 0.14)],
  poison: ['0222', '41', line('portal', 'M3.65 2.65l.7.7m0-.7l-.7.7', 0.32)],
  cheese: ['03333141', '', <Spots at="032332" tone="field" size={0.4} />],
  statues: ['0333', '53', <Snake via="11314140" tone="wall" />],
  mirror: ['020020', '', <Snake via="525434" />],
  bonus: ['0323', '', line('prize', 'M4 .5l.3.7.8.1-.6.5.2.8L4 2.2l-.7.4.2-.8-.6-.5.8-.1z', 0.4)],
  peaceful: ['0333', '', line('food', 'M3.5 1.6l-.6-.6a.3.3 0 0 1 .6-.3.3.3 0 0 1 .6.3z', 0.5)],
  wrap: ['0111', '31', line('body', 'M-1 1h1M3 3h2V1h1', 0.68)],
  fog: ['0232', '', <circle className="fog" cx="3" cy="2" r="4" strokeWidth="4.4" />],
  timed: ['0424', '', line('wall', 'M2.2 1.7a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0M3.5 1v.7l.5.4', 0.26)],
  feast: ['0222', '1031424414', null],
} as const;

export function ModePicture({ mode }: { mode: keyof typeof MODES }): ReactNode {
  const [snake, food, extra] = MODES[mode];
  return (
    <Board>
      <Snake via={snake} />
      {extra}
      {food && <Spots at={food} size={mode === 'portals' ? 0.5 : undefined} />}
    </Board>
  );
}

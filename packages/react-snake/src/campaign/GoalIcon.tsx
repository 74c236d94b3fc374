import type { ReactNode } from 'react';
import { urlOf } from '../render/canvas/pictures';
import type { Layer, Sprite, Theme } from '../themes/theme';
import { useEnclosingCampaign } from './context';
import { Icon } from './icons';
import { themeOf } from './model/setup';
import type { Goal, Stage } from './model/stage';

const GOAL_ICONS: Record<Goal['type'], string> = {
  eat: 'M12 8.5C7 5.5 3.5 9 5 14.5S10 21 12 20c2 1 5.5 0 7-5.5S17 5.5 12 8.5q0-4 3-5',
  score: 'M12 6a7.5 7.5 0 1 0 .01 0M12 10v4l2 1M10 3h4',
  survive: 'M12 20C-2 11 6 1 12 8c6-7 14 3 0 12',
  duel: 'M5 4l12 12m-3 3l6-6m-3 3l3 4M19 4L7 16m3 3l-6-6m3 3l-3 4',
  solve: 'M4 8h5a2.6 2.6 0 1 1 3 0h5v4.5a2.6 2.6 0 1 1 0 3V20H4z',
};

/** The first food of a stage, if its theme has a sprite for it. */
function ownFood({ rules }: Stage, { art }: Theme = {}): Sprite | undefined {
  const kind = rules?.foods?.[0]?.name;
  const named = Object.entries(art?.things ?? {}).find(([name]) => name === kind);
  return named?.[1] ?? art?.foods?.[0];
}

/** A paint's words for the game's colours, as CSS has them. Those that only the canvas knows count as food. */
const cssColorOf = (paint = 'own'): string =>
  paint
    .replace(/\b(own|danger|prize|fog|seat\d)\b/g, 'food')
    .replace(/\b(food|field|wall|body)\b/g, 'var(--sk-$1)');

function FoodLayer({ path, image, text, color, line, size = 24, opacity }: Layer): ReactNode {
  const paint = cssColorOf(color);
  const style = { opacity, fill: line ? 'none' : paint, stroke: line ? paint : 'none', strokeWidth: line };
  const inset = 12 - size / 2;
  if (image)
    return <image href={urlOf(image)} x={inset} y={inset} width={size} height={size} style={style} />;
  if (!text) return <path d={path} style={{ ...style, fillRule: 'evenodd' }} />;
  // An emoji is about as wide as its two code units.
  const fontSize = `${size * Math.min(0.85, 1.7 / text.length)}px`;
  return (
    <text x={12} y={12} style={{ ...style, fontSize, textAnchor: 'middle', dominantBaseline: 'central' }}>
      {text}
    </text>
  );
}

/** A goal that counts food shows the food that the stage has. */
export function GoalIcon({ stage }: { stage: Stage }): ReactNode {
  const { props } = useEnclosingCampaign();
  const { type } = stage.goal;
  const food = type !== 'duel' && type !== 'survive' && ownFood(stage, themeOf(stage, props));
  if (!food || !food.length) return <Icon path={GOAL_ICONS[type]} />;
  return (
    <svg className="sk-icon" data-part="food" viewBox="0 0 24 24" aria-hidden>
      {food.map((layer, index) => (
        <FoodLayer key={index} {...layer} />
      ))}
    </svg>
  );
}

// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Apps that compile this source need the declaration too.
/// <reference path="../styles/css.d.ts" />
import { type CSSProperties, type ReactNode, type RefObject, useState } from 'react';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { areaRatio, BoardArea } from '../parts/BoardArea';
import { partAttributes } from '../parts/partProps';
import { BAR_HEIGHT, Strut } from '../parts/Strut';
import type { SnakeGameProps } from '../SnakeGame';
import room from '../styles/room.css?raw';
import { adoptSheet } from '../styles/sheet';

const HUD_ROOM = { flex: 'none', height: BAR_HEIGHT };

interface PlaceholderProps {
  game: SnakeGameProps;
  root: RefObject<HTMLDivElement | null>;
  children: ReactNode;
}

/** An empty box that takes the room which the game will take. */
export function Placeholder({ game, root, children }: PlaceholderProps): ReactNode {
  const { className, style, rules, preset } = game;
  const hide = game.hide || preset?.hide || [];
  const width = rules?.width ?? preset?.rules?.width ?? 18;
  const height = rules?.height ?? preset?.rules?.height ?? 16;
  // A strict CSP refuses a style attribute in server-rendered markup, but not styles set from script.
  const [isStyled, setStyled] = useState(false);
  useBeforePaint(() => {
    setStyled(true);
    return adoptSheet(root.current!, room);
  }, [root]);
  const ratio = isStyled && { '--sk-area-ratio': areaRatio(width, height) };

  return (
    <div
      {...partAttributes('root', { className, style: { ...ratio, ...style } as CSSProperties })}
      data-snake-placeholder=""
      ref={root as RefObject<HTMLDivElement>}
    >
      {!hide.includes('hud') && (isStyled ? <div style={HUD_ROOM} /> : <Strut />)}
      <BoardArea
        width={width}
        height={height}
        sized={!!style?.width}
        snug={hide.includes('screens')}
        frameless={hide.includes('frame')}
      >
        {children}
      </BoardArea>
    </div>
  );
}

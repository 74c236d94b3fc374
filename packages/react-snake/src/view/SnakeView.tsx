import { type Game, SnakeError } from '@snakekit/core';
import { type HTMLAttributes, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useIsLive } from '../hooks/useBrowser';
import { useLook } from '../hooks/useLook';
import { englishGame } from '../locales/en';
import { Canvas } from '../parts/Canvas';
import type { PartProps } from '../parts/partProps';
import { Shell } from '../parts/Shell';
import type { Look } from '../render/renderer';
import { checkOptions } from '../runtime/checkOptions';
import type { LookOptions } from '../runtime/options';
import { adoptSheet } from '../styles/sheet';
import viewCss from './view.css?raw';
import { createViewScene } from './viewScene';

export interface SnakeViewProps
  extends
    Pick<LookOptions, 'theme' | 'fog'>,
    PartProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children' | 'onError' | keyof PartProps> {
  /**
   * The game to draw: a new one from `step` for each move. One that `advance` has changed in place is drawn too
   * whenever the view renders, with only the changed cells repainted and, given a `progress`, that move's sparks.
   * React Compiler and `memo` cannot see such a change, so put `'use no memo'` in the component that makes it.
   */
  game: Game;
  /** The share of the time from the last move to the next that has passed, from 0 to 1. With it, snakes glide. */
  progress?: number | undefined;
  /**
   * Gets the error of a bad prop, or of a picture that did not load. Without it, errors are logged.
   * A bad `theme` or `fog` is left out, and a bad `game` gives an empty box.
   */
  onError?: ((error: Error) => void) | undefined;
}

const EMPTY_BOX = { width: 18, height: 16 };

function findBadGame(game: Partial<Game> | undefined): Error | undefined {
  if (ArrayBuffer.isView(game?.grid) && game.rules && game.snakes) return;
  return new SnakeError('game must be a game from createGame or step, not its rules or a snapshot');
}

function findBadProgress(progress: unknown): Error | undefined {
  if (progress === undefined || (typeof progress === 'number' && progress >= 0)) return;
  return new SnakeError(`progress must be a number from 0 to 1, got ${String(progress)}`);
}

/** Reports each error once, though every render makes it anew. */
function useReport(error: Error | undefined, onError: SnakeViewProps['onError']): void {
  const reported = useRef<string>(undefined);
  useEffect(() => {
    const isNew = reported.current !== error?.message;
    reported.current = error?.message;
    if (error && isNew) (onError ?? console.error)(error);
  }, [error, onError]);
}

function GameCanvas({ game, progress, look }: { game: Game; progress: number; look: Look }): ReactNode {
  const [scene] = useState(() => createViewScene(game));
  // On every render, as `advance` leaves the game the same object.
  useBeforePaint(() => scene.show(game, progress));
  return <Canvas scene={scene} look={look} />;
}

/** Draws any game. It takes no input and has no clock. */
export function SnakeView({ game, theme, fog, progress, onError, ...attributes }: SnakeViewProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const live = useIsLive();
  const badGame = findBadGame(game);
  const checked = useMemo(() => checkOptions({ theme, fog }), [theme, fog]);
  const badProgress = findBadProgress(progress);
  const glides = progress !== undefined && !badProgress;
  const look = useLook({ ...checked, motion: glides ? 'smooth' : 'step', onError });
  const { width, height } = badGame ? EMPTY_BOX : game;
  useReport(badGame ?? checked.fault ?? badProgress, onError);
  useBeforePaint(() => (live ? adoptSheet(root.current!, viewCss) : undefined), [live]);

  return (
    <Shell
      role="img"
      {...attributes}
      aria-label={attributes['aria-label'] ?? englishGame.board}
      data-snake-view=""
      root={root}
      look={look}
      width={width}
      height={height}
    >
      {/* Takes the board's room in server-rendered markup, which has no styles yet. */}
      {!live && <svg display="block" width="100%" viewBox={`0 0 ${width} ${height}`} aria-hidden />}
      {live && !badGame && (
        <GameCanvas game={game} progress={glides ? Math.min(progress, 1) : 1} look={look} />
      )}
    </Shell>
  );
}

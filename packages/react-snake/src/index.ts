'use client';

export type { Bot, Cell, Direction, GameEvent, Rules, Snapshot } from '@snakekit/core';
export type { SnakeActions } from './controller/controller';
export type { Ghost } from './controller/ghost';
export type { KeyBindings, Preset } from './controller/options';
export type { GameResult, SnakeState, Status } from './controller/state';
export { useSnake, useSnakeActions, useSnakeSnapshot } from './hooks/context';
export { useSnakeLoop } from './hooks/useSnakeLoop';
export type { Locale } from './locales/locale';
export { SnakeBoard, type SnakeBoardProps } from './parts/Board';
export { SnakeDPad, type SnakeDPadProps } from './parts/DPad';
export { SnakeHud } from './parts/Hud';
export { SnakeOverlay, type SnakeOverlayProps } from './parts/Overlay';
export { SnakeRoot, type SnakeRootProps } from './parts/Root';
export type { LoopOptions } from './platform/loop';
export { SnakeGame, type SnakeGameProps } from './SnakeGame';
export type { Theme } from './themes/theme';

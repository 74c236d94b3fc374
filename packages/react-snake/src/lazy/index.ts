'use client';

export type { SnakeActions } from '../runtime/interface';
export type { SnakeGameProps } from '../SnakeGame';
export { LazySnakeGame as SnakeGame } from './LazySnakeGame';

'use client';

export { SnakeContest, type SnakeContestProps } from './SnakeContest';

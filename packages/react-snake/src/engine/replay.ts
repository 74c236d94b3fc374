export * from '@snakekit/core/replay';

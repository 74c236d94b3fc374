export * from '@snakekit/core/board';

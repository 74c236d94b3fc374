export * from '@snakekit/core/levels';

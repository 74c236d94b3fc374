export * from '@snakekit/core/bots';

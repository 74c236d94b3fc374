export * from '@snakekit/core/modes';

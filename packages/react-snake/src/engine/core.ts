export * from '@snakekit/core';

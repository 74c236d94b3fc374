import type { Theme } from './theme';

export const neon: Theme = { colors: { field: '#0b0620', body: '#19f0ff', food: '#ff3ea5' } };

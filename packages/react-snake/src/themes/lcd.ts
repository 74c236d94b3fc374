import type { Theme } from './theme';

export const lcd: Theme = { colors: { field: '#a7bf85', body: '#1f2a17', food: '#1f2a17' }, stepped: true };

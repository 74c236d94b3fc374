import type { Theme } from './theme';

export const highContrast: Theme = { colors: { field: '#000', body: '#fff', food: '#ff0' } };

import { once } from 'es-toolkit';

// The first game needs neither.
export const loadCatalog = once(() => import('./catalog'));
export const loadExtras = once(() => import('./extras'));

import { once } from '../shell/once';

// The first game needs neither.
export const loadCatalog = once(() => import('./catalog'));
export const loadExtras = once(() => import('./extras'));

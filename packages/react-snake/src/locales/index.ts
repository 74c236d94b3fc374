export { en } from './en';
export type { Locale } from './locale';
export { zhHans } from './zhHans';
export { zhHant } from './zhHant';

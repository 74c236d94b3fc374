// A link says by which version of the rules its seed is played. Release 0.1 wrote none, and played version 1.
import { linkTo, type Params } from '../model/route';

const SEED = 'rules.seed';
const VERSION = 'rules.version';
/** In the rules themselves, it goes without saying. */
const CURRENT = '2';

export const linkOf = (values: Params): string =>
  linkTo('build', values[SEED] && !values[VERSION] ? { ...values, [VERSION]: CURRENT } : values);

/** The text of each control, as a link gives it. */
export function valuesIn(link: Params): Params {
  const { [VERSION]: version, ...values } = link;
  return !values[SEED] || version === CURRENT ? values : { ...values, [VERSION]: version || '1' };
}

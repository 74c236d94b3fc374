import { linkTo } from '../route';
import { type Setup, writeLook } from '../setup';

/** The links that watch and race a replay, as it looked under a setup. */
export const replayLinks = (replay: string, setup: Setup) => ({
  watch: linkTo('watch', { ...writeLook(setup), replay }),
  race: linkTo('play', { ...writeLook(setup), ghost: replay }),
});

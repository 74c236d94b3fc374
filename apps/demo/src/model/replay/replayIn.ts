import { goalMode } from '@snakekit/react-snake/campaign';
import { decodeReplay, type Replay } from '@snakekit/react-snake/replay';
import { attempt } from '../attempt';
import type { Params } from '../route';

/** How many of the first words, and of the last, may be the one that ends the replay. */
const ENDS_TRIED = 30;
const LINK_QUERY = /#\/(?:watch|play|journey)\/?\?([\w=&%,+.*-]*)/;
const BARE_REPLAY = /s\d{1,4}[rt]\w{1,8}-[\w-]+/;

/** What a replay may name besides the built-in modes. */
export const OWN_MODES = [goalMode];

export const decode = (replay: string): Replay => decodeReplay(replay, { modes: OWN_MODES });

function paramsIn(text: string): Params {
  const { ghost, ...params } = Object.fromEntries(new URLSearchParams(LINK_QUERY.exec(text)?.[1]));
  const replay = params.replay ?? ghost ?? BARE_REPLAY.exec(text)?.[0] ?? text;
  return { ...params, replay: replay.replace(/[,. *].*/, '') };
}

/**
 * The `watch` link that pasted text holds: a link to watch or race a replay, or the replay itself, amid any words
 * and punctuation. A space may be a line break within the replay or its end, and only its checksum tells which.
 */
export function watchParamsIn(pasted: string): Params {
  const words = pasted.replace(/\p{Cf}/gu, '').split(/\s+/);
  const first = words.findIndex((word) => LINK_QUERY.test(word) || BARE_REPLAY.test(word));
  const rest = words.slice(Math.max(first, 0));
  for (let count = rest.length; count > 0; count--) {
    if (count > ENDS_TRIED && count <= rest.length - ENDS_TRIED) continue;
    const params = paramsIn(rest.slice(0, count).join(''));
    const [decoded] = attempt(() => decode(params.replay!));
    if (decoded) return params;
  }
  return paramsIn(words.join(''));
}

export const replayIn = (pasted: string): string => watchParamsIn(pasted).replay!;

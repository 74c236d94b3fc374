import { useMemo } from 'react';
import { attempt } from '../model/attempt';
import { go, linkTo, type Params, rewrite } from '../model/route';
import { savedSetup } from '../model/saved';
import { readLook, readSetup, type Setup, writeSetup } from '../model/setup';

// Each entry of the history holds the choices that were stored with it, so Back undoes a choice in storage too.
addEventListener('popstate', ({ state }) => {
  if (state?.choices) savedSetup.update(() => state.choices);
});

function setupOf(params: Params): [Setup, Error | undefined] {
  const own = readSetup(savedSetup.read().data);
  const [linked, error] = attempt(() => {
    if (params.ghost !== undefined) return readLook(params, own);
    if (params.daily !== undefined) return readLook({}, own);
    return Object.keys(params).length ? readSetup(params) : own;
  });
  return [linked ?? own, error];
}

/** The choices of a link, or the visitor's own. A daily challenge and a race have their own rules, so only a look. */
export function useSetup(params: Params) {
  // Read once per visit: what another tab chooses must not replace a game in this one.
  const [setup, error] = useMemo(() => setupOf(params), [params]);

  function choose(change: Partial<Setup>): void {
    rewrite(linkTo('play', writeSetup(setup)), { choices: savedSetup.read().data });
    // Only the change is stored, so someone else's link never takes the place of the player's own choices.
    savedSetup.update((data) => writeSetup({ ...readSetup(data), ...change }));
    go(linkTo('play', writeSetup({ ...setup, ...change })), { choices: savedSetup.read().data });
  }

  return { setup, error, choose };
}

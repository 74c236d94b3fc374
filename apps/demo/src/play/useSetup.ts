import { useMemo } from 'react';
import { attempt } from '../model/attempt';
import { savedChoices } from '../model/choices';
import { go, linkTo, type Params, rewrite } from '../model/route';
import { readLook, readSetup, type Setup, writeSetup } from '../model/setup';

/** The choices as this tab has made them. Each entry of its history holds the ones of its time. */
let tabChoices: Params | undefined = history.state?.choices;

/** Makes this tab's step from one entry to another in storage, and leaves what other tabs have chosen. */
function stepTo(to: Params): void {
  const from = tabChoices ?? to;
  tabChoices = to;
  const changed = Object.keys({ ...from, ...to }).filter((name) => from[name] !== to[name]);
  if (!changed.length) return;
  savedChoices.update((stored) => {
    const untouched = changed.filter((name) => stored[name] === from[name]);
    return writeSetup(
      readSetup({ ...stored, ...Object.fromEntries(untouched.map((name) => [name, to[name]!])) }),
    );
  });
}

// Back undoes a choice in storage too.
addEventListener('popstate', ({ state }) => {
  if (state?.choices) stepTo(state.choices);
});

function setupOf(params: Params): [Setup, Error | undefined] {
  const own = readSetup(savedChoices.get());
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
  return { setup, error, choose: (change: Partial<Setup>): void => choose(setup, change) };
}

function choose(shown: Setup, change: Partial<Setup>): void {
  // Only the change is stored, so someone else's link never takes the place of the player's own choices.
  const withChange = (choices: Params): Params => writeSetup({ ...readSetup(choices), ...change });
  const before = tabChoices ?? savedChoices.get();
  tabChoices = withChange(before);
  savedChoices.update(withChange);
  rewrite(linkTo('play', writeSetup(shown)), { choices: before });
  go(linkTo('play', writeSetup({ ...shown, ...change })), { choices: tabChoices });
}

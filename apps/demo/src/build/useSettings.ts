import { isString } from 'es-toolkit';
import { useRef, useState } from 'react';
import { linkTo, type Params, rewrite } from '../model/route';
import { isRecord, salvageList, salvageRecord } from '../model/salvage';
import { createSiteStore, useStored } from '../model/store';
import { CONTROLS } from './controls';
import { keepingLevel } from './level';
import { linkOf } from './link';
import { fittingBoard } from './studio/samples';

const EARLIER_KEPT = 20;

interface Kept {
  values: Params;
  /** Settings that were replaced as a whole, the latest first. */
  earlier: Params[];
}

const isParams = (data: unknown): boolean => isRecord(data) && Object.values(data).every(isString);

const kept = createSiteStore<Kept>('build', {
  read(stored, noteDamage) {
    const { values, earlier } = salvageRecord(stored, noteDamage);
    return {
      values: salvageRecord(values, noteDamage, isString),
      earlier: salvageList(earlier, noteDamage, isParams),
    };
  },
  shed: ({ values, earlier }) => (earlier.length ? { values, earlier: earlier.slice(0, -1) } : undefined),
});

/** The values that belong to a control, in the controls' order. */
const known = (params: Params): Params =>
  Object.fromEntries(CONTROLS.flatMap(({ path }) => (params[path] ? [[path, params[path]]] : [])));

const isEmpty = (values: Params): boolean => !Object.keys(values).length;
const isSame = (a: Params, b: Params): boolean => linkTo('build', a) === linkTo('build', b);

/** Each once, and none that is empty or is `current`. */
const worthKeeping = (all: Params[], current: Params): Params[] =>
  all
    .filter((each, index) => all.findIndex((other) => isSame(each, other)) === index)
    .filter((each) => !isEmpty(each) && !isSame(each, current))
    .slice(0, EARLIER_KEPT);

/** The text of each control: from the link, or else as it was left, or else `fresh`. */
export function useSettings(link: Params, fresh: Params) {
  const data = useStored(kept);
  const [values, setValues] = useState(() =>
    known([link, data.values].find((each) => !isEmpty(each)) ?? fresh),
  );
  // A picture is read while other controls may change.
  const latest = useRef(values);

  /** `reorder` gives the earlier settings, from those that there were and the ones on the page. */
  function show(given: Params, reorder: (earlier: Params[], before: Params) => Params[]): void {
    const [before, after] = [latest.current, known(given)];
    latest.current = after;
    setValues(after);
    // The visitor may have left the page while a picture was read.
    if (location.hash.startsWith(linkTo('build'))) rewrite(linkOf(after));
    kept.update(({ values: stored, earlier }) => {
      // They differ after a link was opened, or another tab was used.
      const displaced = isSame(stored, before) ? [] : [stored];
      return { values: after, earlier: worthKeeping(reorder([...displaced, ...earlier], before), after) };
    });
  }

  function change(edit: (values: Params) => Params): void {
    const before = latest.current;
    show(keepingLevel(before, fittingBoard(before, edit(before))), (earlier) => earlier);
  }

  const [previous] = worthKeeping([data.values, ...data.earlier], values);
  return {
    values,
    /** The values at this moment, for work that outlasts a render. */
    current: (): Params => latest.current,
    change,
    set: (path: string, value: string): void => change((before) => ({ ...before, [path]: value })),
    replace: (next: Params): void => show(next, (earlier, before) => [before, ...earlier]),
    /** The present settings go to the end of the line, so that going on comes round to them again. */
    bringBack: previous && ((): void => show(previous, (earlier, before) => [...earlier, before])),
  };
}

export type Settings = ReturnType<typeof useSettings>;

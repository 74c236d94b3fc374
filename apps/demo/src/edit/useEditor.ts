import { isEqual } from 'es-toolkit';
import { useState } from 'react';
import { attempt } from '../model/attempt';
import { boardOf, type Level, newLevel, withBoard } from '../model/level/level';
import type { Rows } from '../model/level/rows';
import { linkTo, type Params, rewrite } from '../model/route';
import { readDesign } from '../model/stage/link';
import { useStored } from '../model/store';
import { findLevel, freeName, savedShelf, withLevel } from './shelf';
import { applyStep, type Step } from './step';
import { OPEN_FIELD } from './templates';
import { useEditText } from './text';
import { createHistory } from './undo';

/** It outlasts a visit to another page of the site. */
const steps = createHistory();

const newBlank = (): Level => ({ ...newLevel('', OPEN_FIELD), untouched: true });

export type Editor = ReturnType<typeof useEditor>;

/** The visitor's levels, and the one that is open in this tab. A level from a link joins them at its first change. */
export function useEditor(params: Params) {
  const text = useEditText();
  const shelf = useStored(savedShelf);
  const [[linked, error]] = useState(() =>
    attempt((): Level | undefined => {
      if (params.level === undefined) return undefined;
      const { name, board, ...terms } = readDesign(params);
      return { ...newLevel(freeName(shelf.levels, name || text.fromLink), board), ...terms };
    }),
  );
  /** The link's level, for as long as it is not on the shelf. */
  const [guest, setGuest] = useState(linked);
  /** What an empty shelf shows. */
  const [blank, setBlank] = useState(newBlank);
  const [openId, setOpenId] = useState(guest?.id ?? shelf.open);
  const [justDeleted, setJustDeleted] = useState<Level>();

  const listed = guest ? [...shelf.levels, guest] : shelf.levels;
  const level = findLevel([...listed, blank], openId) ?? listed.at(-1) ?? blank;
  // A level that another tab adds must not take the place of the one on show.
  if (level.id !== openId) setOpenId(level.id);

  function apply(step: Step | undefined): void {
    if (!step) return;
    savedShelf.update((now) => applyStep(step, now));
    setOpenId(step.to.open);
    setJustDeleted(undefined);
    const showsGuest = guest && step.to.open === guest.id && !findLevel(step.to.levels, guest.id);
    // Back leads to a link whose level was left behind.
    if (level === guest && step.to.open !== guest.id) history.pushState(null, '', linkTo('edit'));
    else rewrite(linkTo('edit', showsGuest ? params : undefined));
  }

  function stepTo(levels: readonly Level[], open: string): Step {
    return { from: { levels: savedShelf.get().levels, open: level.id }, to: { levels, open } };
  }

  function commit(step: Step, continues?: boolean): void {
    steps.record(step, continues);
    apply(step);
  }

  /** Puts the open level on the shelf, which is no step to undo. */
  function shelve(): void {
    if (shelf.levels.includes(level)) return;
    apply(stepTo([...shelf.levels, level], level.id));
    if (level === guest) setGuest(undefined);
    else setBlank(newBlank());
  }

  function stepWith(change: Partial<Level>): Step {
    shelve();
    return stepTo(
      withLevel(savedShelf.get().levels, { ...level, ...change, untouched: undefined }),
      level.id,
    );
  }

  return {
    levels: shelf.levels,
    /** The shelf, and a link's level beside it. It is never empty. */
    listed: listed.length ? listed : [level],
    deleted: shelf.deleted ?? [],
    level,
    /** Why the link's level could not be opened. */
    error,
    isGuest: level === guest,
    /** The level that the last step deleted. */
    justDeleted,
    canUndo: steps.canUndo(level.id),
    canRedo: steps.canRedo(level.id),
    undo: () => apply(steps.undo(level.id)),
    redo: () => apply(steps.redo(level.id)),
    draw(board: Rows): void {
      if (!isEqual(board, boardOf(level))) commit(stepWith(withBoard(level, board)));
    },
    /** Changes the size or the terms. */
    set: (change: Partial<Level>, continues?: boolean) => commit(stepWith(change), continues),
    rename: (name: string) => apply(stepWith({ name })),
    keep: shelve,
    open(id: string): void {
      steps.forgetSwitches();
      apply(stepTo(shelf.levels, id));
    },
    add(fresh: Level): void {
      const kept = shelf.levels.filter(({ untouched }) => !untouched);
      const added = { ...fresh, name: fresh.name && freeName(kept, fresh.name) };
      commit(stepTo([...kept, added], added.id));
    },
    remove(): void {
      const others = shelf.levels.filter(({ id }) => id !== level.id);
      commit(stepTo(others, (others.at(-1) ?? guest ?? blank).id));
      setJustDeleted(level);
    },
  };
}

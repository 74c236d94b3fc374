import { useState } from 'react';
import { attempt } from '../model/attempt';
import { boardOf, type Level, newLevel, withBoard } from '../model/level/level';
import type { Rows } from '../model/level/rows';
import { linkTo, type Params, rewrite } from '../model/route';
import { readDesign } from '../model/stage/link';
import type { Terms } from '../model/stage/terms';
import { useStored } from '../model/store';
import { findLevel, freeName, savedShelf, withLevel } from './shelf';
import { OPEN_FIELD } from './templates';
import { useEditText } from './text';
import { applyStep, createHistory, isSame, type Step } from './undo';

/** It outlasts a visit to another page of the site. */
const history = createHistory();

export type Editor = ReturnType<typeof useEditor>;

/** The visitor's levels, and the one that is open in this tab. A level from a link joins them at its first change. */
export function useEditor(params: Params) {
  const text = useEditText();
  const { data: shelf, unsaved } = useStored(savedShelf);
  const [[linked, error]] = useState(() =>
    attempt((): Level | undefined => {
      if (params.level === undefined) return undefined;
      const { name, board, ...terms } = readDesign(params);
      return { ...newLevel(freeName(shelf.levels, name || text.fromLink), board), ...terms };
    }),
  );
  const [blank] = useState(() => newLevel('', OPEN_FIELD));
  const [openId, setOpenId] = useState(linked?.id ?? shelf.open);
  const [deleted, setDeleted] = useState<Level>();

  const unshelved = linked ? [linked, blank] : [blank];
  const level = findLevel([...shelf.levels, ...unshelved], openId) ?? shelf.levels.at(-1) ?? blank;
  // A level that another tab adds must not take the place of the one on show.
  if (level.id !== openId) setOpenId(level.id);

  function apply(step: Step | undefined): void {
    if (!step) return;
    savedShelf.update((now) => applyStep(step, now));
    setOpenId(step.to.open);
    setDeleted(undefined);
    rewrite(linkTo('edit'));
  }

  function stepTo(levels: readonly Level[], open: string | undefined): Step {
    return { from: { levels: shelf.levels, open: level.id }, to: { levels, open } };
  }

  function commit(step: Step): void {
    history.record(step);
    apply(step);
  }

  const stepWith = (next: Level): Step =>
    stepTo(withLevel(shelf.levels, { ...next, untouched: undefined }), next.id);

  function change(next: Level): void {
    if (!isSame(boardOf(next), boardOf(level))) commit(stepWith(next));
  }

  return {
    levels: shelf.levels,
    level,
    /** Why the link's level could not be opened. */
    error,
    unsaved,
    /** The open level came from a link, and is not on the shelf. */
    isGuest: level === linked,
    /** The level that the last step deleted. */
    deleted,
    canUndo: history.canUndo(),
    canRedo: history.canRedo(),
    undo: () => apply(history.undo()),
    redo: () => apply(history.redo()),
    draw: (board: Rows) => change(withBoard(level, board)),
    resize: (size: Partial<Pick<Level, 'width' | 'height'>>) => change({ ...level, ...size }),
    rename: (name: string) => apply(stepWith({ ...level, name })),
    setTerms: (terms: Terms) => commit(stepWith({ ...level, ...terms })),
    keep: () => commit(stepWith(level)),
    open: (id: string) => apply(stepTo(shelf.levels, id)),
    add(fresh: Level): void {
      const kept = shelf.levels.filter(({ untouched }) => !untouched);
      const added = { ...fresh, name: freeName(kept, fresh.name) };
      commit(stepTo([...kept, added], added.id));
    },
    remove(): void {
      const others = shelf.levels.filter(({ id }) => id !== level.id);
      commit(stepTo(others, others.at(-1)?.id));
      setDeleted(level);
    },
  };
}

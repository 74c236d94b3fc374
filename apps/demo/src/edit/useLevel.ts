import { useEffect, useEffectEvent, useState } from 'react';
import { linkTo, rewrite } from '../shell/route';
import { createStore, useStored } from '../shell/store';
import { attempt } from '../ui/attempt';
import { put, resize } from './draw';
import { useHistory } from './history';
import { isRows, packLevel, type Rows, unpackLevel } from './pack';

export const BLANK = put(put(resize([], 18, 16), { x: 4, y: 8 }, '>'), { x: 13, y: 8 }, '*');

const savedDraft = createStore<Rows>('draft', BLANK, isRows);

/** The level being edited: the stored draft, or one from a link, which lives in the address and nowhere else. */
export function useLevel(packed: string | undefined) {
  const draft = useStored(savedDraft);
  const [[opened, error]] = useState(() =>
    attempt(() => (packed === undefined ? undefined : unpackLevel(packed))),
  );
  const [shared, setShared] = useState(opened);
  const rows = shared ?? draft.data;

  const history = useHistory(rows, (next) => {
    if (!shared) return savedDraft.update(() => next);
    setShared(next);
    rewrite(linkTo('edit', { level: packLevel(next) }));
  });

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key?.toLowerCase();
    const isTyping = (event.target as Element).matches('textarea, [type=number]');
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) history.redo();
    else history.undo();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  /** Undo brings the old draft back. */
  function keep(): void {
    history.change(rows, draft.data);
    savedDraft.update(() => rows);
    setShared(undefined);
    rewrite(linkTo('edit'));
  }

  return { ...history, rows, error, keep, isShared: !!shared, unsaved: draft.unsaved };
}

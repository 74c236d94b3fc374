import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { Params } from '../../model/route';
import { Problem } from '../problem';
import type { Settings } from '../useSettings';
import { COLORS, filesIn, LOGO } from './fields';
import { palettesOf, paletteValues } from './palette';
import { freeName, isSameFile, nameOf, readPicture } from './picture';
import { targetNamedBy, targetsOf, withFoodFrom } from './place';
import { showingOff } from './samples';
import { loadShelf, readShelf, shelve, watchShelf } from './shelf';

const MAX_FILES = 30;

/** What came of the last files. `target` is the control that they were chosen for, if any. */
export interface Outcome {
  added: number;
  problems: Error[];
  target?: string;
}

/** Checks a file and puts it on the shelf. It takes the place of no other but `replaced`. Gives its name there. */
async function store(file: File, replaced: string | undefined): Promise<string> {
  const name = nameOf(file);
  const picture = await readPicture(file, name);
  const { shelf } = readShelf();
  const namesake = shelf.get(name);
  const keepsName = !namesake || name === replaced || (await isSameFile(namesake.blob, picture.blob));
  const stored = keepsName ? name : freeName(name, (other) => shelf.has(other));
  await shelve(stored, picture);
  return stored;
}

const hasColors = (values: Params): boolean =>
  !!(values.theme ?? values.preset) || COLORS.some((name) => values[`brand.colors.${name}`]);

/** The visitor's pictures, and the way to add more. */
export function useStudio({ change, current }: Settings) {
  const state = useSyncExternalStore(watchShelf, readShelf);
  const [outcome, setOutcome] = useState<Outcome>();
  // One batch of files at a time, as each decides on names and places from what is there.
  const queue = useRef(Promise.resolve());
  useEffect(() => void (queue.current = loadShelf()), []);

  async function place(name: string, target: string | undefined): Promise<void> {
    const [palette] = target === LOGO ? await palettesOf(readShelf().shelf.get(name)!.url) : [];
    change((values) => ({
      ...showingOff(values, target ? { ...values, [target]: name } : withFoodFrom(values, name)),
      ...(palette && !hasColors(values) && paletteValues(palette)),
    }));
  }

  async function addAll(files: File[], target?: string): Promise<Outcome> {
    if (files.length > MAX_FILES)
      return { added: 0, problems: [new Problem((say) => say.tooMany(MAX_FILES))], target };
    await loadShelf();
    const problems: Error[] = [];
    const note = (problem: Error): void => void problems.push(problem);
    const names: string[] = [];
    for (const file of files) {
      const replaced = current()[target ?? targetNamedBy(file.name) ?? ''];
      await store(file, replaced).then((name) => names.push(name), note);
    }
    if (target && names.length) await place(names.shift()!, target).catch(note);
    // A file may be dropped twice, or be one that a link asked for.
    const fresh = [...new Set(names)].filter((name) => !filesIn(current()).includes(name));
    const targets = target ? [] : targetsOf(fresh, current());
    for (const [index, name] of fresh.entries()) await place(name, targets[index]).catch(note);
    return { added: files.length - problems.length, problems, target };
  }

  /** With a `target`, the first file is for that control, and any others are foods. */
  function add(files: FileList | null, target?: string): void {
    const batch = [...(files ?? [])];
    if (batch.length) queue.current = queue.current.then(() => addAll(batch, target)).then(setOutcome);
  }

  return { ...state, outcome, add };
}

export type StudioState = ReturnType<typeof useStudio>;

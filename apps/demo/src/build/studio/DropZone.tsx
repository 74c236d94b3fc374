import { pick } from 'es-toolkit';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { ProblemNote } from '../ProblemNote';
import { useBuildText } from '../text';
import type { Settings } from '../useSettings';
import { filesIn } from './fields';
import { FileButton } from './FileButton';
import { OFFER_PATHS } from './prize';
import { SAMPLES, sampleValues } from './samples';
import './studio.css';
import type { StudioState } from './useStudio';

/** Files may be dropped or pasted anywhere on the page: a near miss would make the browser leave it for the file. */
function useDrops(add: StudioState['add']): boolean {
  const [dragging, setDragging] = useState(false);
  const onFiles = useEffectEvent(add);
  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type !== 'drop') return;
      const slot = (event.target as Element).closest<HTMLElement>('[data-picture]');
      onFiles(event.dataTransfer.files, slot?.dataset.picture);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    addEventListener('paste', (event) => onFiles(event.clipboardData?.files ?? null), listening);
    return () => listening.abort();
  }, []);
  return dragging;
}

export function DropZone({ settings, studio }: { settings: Settings; studio: StudioState }): ReactNode {
  const text = useBuildText().studio;
  const dragging = useDrops(studio.add);
  const { values } = settings;
  const { shelf, outcome } = studio;
  const missing = studio.loaded ? filesIn(values).filter((file) => !shelf.has(file)) : [];
  const note = outcome?.added ? text.added(outcome.added) : '';

  return (
    <div className="drop" data-dragging={dragging}>
      <div className="drop-main">
        <div>
          <b>{text.drop}</b>
          <p className="hint">
            {text.private} <span role="status">{note}</span>
          </p>
        </div>
        <FileButton label={text.choose} multiple onFiles={studio.add} />
      </div>
      {!outcome?.target &&
        outcome?.problems.map((problem, index) => <ProblemNote key={index} problem={problem} />)}
      {missing.length > 0 && (
        <p className="problem" role="alert">
          {text.missing(missing.join(', '))}
        </p>
      )}
      {studio.unkept && shelf.size > 0 && (
        <p className="problem" role="alert">
          {text.unkept}
        </p>
      )}
      <div className="row samples" role="group" aria-label={text.orTry}>
        <span className="hint" aria-hidden>
          {text.orTry}
        </span>
        {(Object.keys(SAMPLES) as (keyof typeof SAMPLES)[]).map((sample) => (
          <button
            key={sample}
            className="button"
            onClick={() =>
              settings.replace({
                ...pick(values, OFFER_PATHS),
                ...sampleValues(sample, text.samples[sample]),
              })
            }
          >
            <span aria-hidden>{SAMPLES[sample].pictures.at(-1)}</span>
            {text.samples[sample][0]}
          </button>
        ))}
      </div>
    </div>
  );
}

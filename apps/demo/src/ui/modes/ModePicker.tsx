import { textIn } from '@snakekit/react-snake/core';
import { type ReactNode, useId } from 'react';
import {
  type Choice,
  CHOICES,
  choicesOf,
  type Conflict,
  conflictOf,
  surpriseMix,
} from '../../model/modes/list';
import { keysOf } from '../../model/setup';
import { useText } from '../../text/useText';
import { Icon } from '../Icon';
import { Notice } from '../Notice';
import { ModePicture } from './ModePicture';
import './modes.css';

const DIE =
  'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1m3.4 3.5h.1';
const CROSS = 'M8 8l8 8m0-8l-8 8';

interface ModeSummaryProps {
  choice: Choice;
  live: boolean;
  /** Its reason takes the place of the description. */
  conflict?: Conflict;
  /** The start of the ids of the title and the line. */
  id?: string;
}

export function ModeSummary({ choice, live, conflict, id }: ModeSummaryProps): ReactNode {
  const { language, notWith } = useText();
  return (
    <>
      <ModePicture choice={choice} live={live} />
      <span>
        <b id={id && `${id}title`}>{textIn(choice.title, language)}</b>
        <small id={id && `${id}line`} className={conflict && 'mode-refusal'}>
          {conflict
            ? notWith(textIn(conflict.pair[1].title, language), textIn(conflict.reason, language))
            : textIn(choice.description, language)}
        </small>
      </span>
    </>
  );
}

interface ModeRowProps {
  choice: Choice;
  chosen: readonly Choice[];
  live: boolean;
  onToggle: () => void;
}

function ModeRow({ choice, chosen, live, onToggle }: ModeRowProps): ReactNode {
  const id = useId();
  const checked = chosen.includes(choice);
  const conflict = conflictOf(choice, chosen);
  // It is not `disabled`, so that a keyboard can still reach it and its reason.
  const refused = !!conflict && !checked;
  return (
    <label className="mode">
      <ModeSummary id={id} choice={choice} conflict={conflict} live={live && !refused} />
      <input
        type="checkbox"
        checked={checked}
        aria-labelledby={`${id}title`}
        aria-describedby={`${id}line`}
        aria-disabled={refused}
        onChange={() => refused || onToggle()}
      />
    </label>
  );
}

interface ModePickerProps {
  names: readonly string[];
  /** Whether the pictures move. */
  live: boolean;
  onChange: (names: string[]) => void;
}

export function ModePicker({ names, live, onChange }: ModePickerProps): ReactNode {
  const text = useText();
  const chosen = choicesOf(names);
  function toggle(choice: Choice): void {
    const next = chosen.includes(choice) ? chosen.filter((each) => each !== choice) : [...chosen, choice];
    onChange(next.map(({ name }) => name));
  }
  return (
    <>
      <div className="row mode-mix">
        <button className="button" onClick={() => onChange(surpriseMix(names))}>
          <Icon path={DIE} />
          {text.surprise}
        </button>
        {chosen.map((choice) => {
          const title = textIn(choice.title, text.language);
          return (
            <button
              key={choice.name}
              className="mode-chosen"
              aria-label={text.remove(title)}
              onClick={() => toggle(choice)}
            >
              {title}
              <Icon path={CROSS} />
            </button>
          );
        })}
        {!chosen.length && <p className="hint">{text.mix}</p>}
      </div>
      <div className="mode-groups">
        {keysOf(text.modeGroups).map((group) => (
          <fieldset key={group} aria-label={text.modeGroups[group]}>
            <h3 className="eyebrow">{text.modeGroups[group]}</h3>
            {CHOICES.filter((choice) => choice.group === group).map((choice) => (
              <ModeRow
                key={choice.name}
                choice={choice}
                chosen={chosen}
                live={live}
                onToggle={() => toggle(choice)}
              />
            ))}
          </fieldset>
        ))}
      </div>
    </>
  );
}

/** The titles of a mix, in one line. */
export function MixTitle({ names }: { names: readonly string[] }): ReactNode {
  const { language } = useText();
  return choicesOf(names)
    .map(({ title }) => textIn(title, language))
    .join(' + ');
}

export function ConflictNotice({ pair, reason }: Conflict): ReactNode {
  const { language, notTogether } = useText();
  const [first, second] = pair.map(({ title }) => textIn(title, language));
  return <Notice>{notTogether(first!, second!, textIn(reason, language))}</Notice>;
}

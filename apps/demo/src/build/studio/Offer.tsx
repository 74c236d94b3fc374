import * as locales from '@snakekit/react-snake/locales';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { ProblemNote } from '../ProblemNote';
import { useBuildText } from '../text';
import './offer.css';
import type { Desk } from './Picker';

/** Each language by its own name, English first, which needs no prop. */
const LANGUAGES = Object.entries(locales)
  .map(([name, { lang }]) => ({
    value: name === 'en' ? '' : name,
    lang,
    label: new Intl.DisplayNames(lang, { type: 'language' }).of(lang!),
  }))
  .sort((a, b) => a.value.localeCompare(b.value));

interface EntryProps extends ComponentProps<'input'> {
  desk: Desk;
  path: string;
  label: string;
  wide?: boolean;
}

function Entry({ desk: { settings, problems }, path, label, wide, ...attributes }: EntryProps): ReactNode {
  const id = useId();
  return (
    <div data-wide={wide}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="field"
        dir="auto"
        autoComplete="off"
        aria-invalid={!!problems[path]}
        aria-describedby={problems[path] && `${id}note`}
        value={settings.values[path] ?? ''}
        onChange={({ target }) => settings.set(path, target.value)}
        {...attributes}
      />
      <ProblemNote id={`${id}note`} problem={problems[path]} />
    </div>
  );
}

/** What a promotion is called, what wins it and what that earns. */
export function Offer({ desk }: { desk: Desk }): ReactNode {
  const text = useBuildText().studio.offer;
  const { examples } = text;
  const { values, set } = desk.settings;
  const id = useId();
  const verbatim = { spellCheck: false, autoCapitalize: 'off' };
  return (
    <div className="offer">
      <Entry desk={desk} path="strings.title" label={text.title} placeholder={examples.title} />
      <div>
        <label htmlFor={id}>{text.language}</label>
        <select
          id={id}
          className="field"
          value={values.locale ?? ''}
          onChange={({ target }) => set('locale', target.value)}
        >
          {LANGUAGES.map(({ label, ...option }) => (
            <option key={option.value} {...option}>
              {label}
            </option>
          ))}
        </select>
      </div>
      <Entry desk={desk} path="prize.text" label={text.text} placeholder={examples.text} wide />
      <Entry desk={desk} path="rules.winScore" label={text.goal} placeholder="20" inputMode="numeric" />
      <Entry desk={desk} path="prize.code" label={text.code} placeholder="SAVE20" {...verbatim} />
      <Entry
        desk={desk}
        path="prize.link.href"
        label={text.href}
        placeholder="shop.example"
        inputMode="url"
        {...verbatim}
      />
      <Entry desk={desk} path="prize.link.text" label={text.button} placeholder={examples.button} />
      {values['prize.code'] && (
        <p className="hint" data-wide>
          {text.readable}
        </p>
      )}
    </div>
  );
}

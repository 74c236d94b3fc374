import { type ChangeEvent, type ReactNode, useId } from 'react';
import { useText } from '../text/useText';
import { UNDO } from '../ui/Icon';
import { IconButton } from '../ui/IconButton';
import type { Control } from './controls';
import { NONE } from './kinds';
import { NumberInput } from './NumberInput';
import { ProblemNote } from './ProblemNote';
import { useBuildText } from './text';

interface FieldProps {
  control: Control;
  value: string;
  /** What applies while the value is empty. */
  inherited: unknown;
  problem: Error | undefined;
  onChange: (value: string) => void;
}

function Checkboxes({
  control: { options = [], describe },
  value,
  inherited,
  onChange,
}: FieldProps): ReactNode {
  const { language } = useText();
  const chosen: unknown[] = value ? value.split(',') : [inherited].flat();
  const flip = (name: string): string =>
    options.filter((each) => chosen.includes(each) !== (each === name)).join();
  return options.map((name) => (
    <label key={name} className="chip" title={describe?.(name, language)}>
      <input type="checkbox" checked={chosen.includes(name)} onChange={() => onChange(flip(name) || NONE)} />
      {name}
    </label>
  ));
}

function Input({ id, control, value, inherited, problem, onChange }: FieldProps & { id: string }): ReactNode {
  const text = useBuildText();
  const { input, options, example } = control;
  const fallback =
    typeof inherited === 'number'
      ? `${Number(inherited.toFixed(2))}`
      : typeof inherited === 'string'
        ? inherited
        : '';
  const named = { id, 'aria-describedby': `${id}about`, 'aria-invalid': !!problem };
  const edited = {
    ...named,
    value,
    className: 'field',
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>) =>
      onChange(target.value),
  };
  const typed = {
    ...edited,
    placeholder: fallback || example,
    spellCheck: false,
    autoCapitalize: 'off',
    autoComplete: 'off',
  };

  switch (input) {
    case 'switch':
      return (
        <input
          {...named}
          type="checkbox"
          role="switch"
          className="switch"
          checked={value ? value === 'on' : inherited === true}
          onChange={({ target }) => onChange(target.checked ? 'on' : 'off')}
        />
      );
    case 'select':
      return (
        <select {...edited}>
          <option value="">{fallback && !value ? `(${fallback})` : text.unset}</option>
          {options!.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      );
    case 'color':
      return (
        <span className="swatch" data-set={!!value}>
          {value && (
            <IconButton label={`${text.clear} ${control.path}`} onClick={() => onChange('')} path={UNDO} />
          )}
          <input {...edited} type="color" value={value || '#808080'} />
        </span>
      );
    case 'lines':
      return <textarea {...typed} rows={(value || example || '').split('\n', 4).length} />;
    case 'number':
      return <NumberInput {...typed} signed={control.signed} onStep={onChange} />;
    default:
      return <input {...typed} type={input} />;
  }
}

/** One option: its name as in code, what it does, and its control. */
export function Field(props: FieldProps): ReactNode {
  const text = useBuildText();
  const id = useId();
  const {
    control: { path, input },
    value,
    problem,
  } = props;
  const name = path.replace(/^rules\.(?=level|keepLevel)/, '').replace(/\.(\d)/, '[$1]');
  const hint = (text.hints as Record<string, string>)[path.replace(/\.\d/, '')];
  const about = <small id={problem ? undefined : `${id}about`}>{hint}</small>;
  const note = <ProblemNote id={`${id}about`} problem={problem} />;

  return input === 'checkboxes' ? (
    <div className="option" role="group" aria-labelledby={id} data-set={!!value}>
      <div>
        <code id={id}>{name}</code>
        {about}
      </div>
      <div className="chips">
        <Checkboxes {...props} />
      </div>
      {note}
    </div>
  ) : (
    <div className="option" data-set={!!value}>
      <div>
        <label htmlFor={id}>
          <code>{name}</code>
        </label>
        {about}
      </div>
      <Input {...props} id={id} />
      {note}
    </div>
  );
}

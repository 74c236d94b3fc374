import type { FormEvent, ReactNode } from 'react';
import { isWebAddress } from '../runtime/checkOptions';
import type { Details } from './kept';
import { type Answers, cleanText, type Field, LONGEST_ANSWER, LONGEST_NAME, type Standing } from './protocol';
import { useWords } from './strings';

interface InputProps {
  field: Field;
  value: string | boolean | undefined;
}

function Input({ field: { name, type, label, required, link }, value }: InputProps): ReactNode {
  return (
    <label data-type={type}>
      <span dir="auto">
        <span>{label}</span>{' '}
        {link && isWebAddress(link.href) && (
          <a className="snake-link" href={link.href} target="_blank" rel="noopener">
            {link.text}
          </a>
        )}
      </span>
      {type === 'checkbox' ? (
        <input type={type} name={name} required={required} defaultChecked={!!value} />
      ) : (
        <input
          className="snake-input"
          type={type}
          name={name}
          required={required}
          defaultValue={value as string | undefined}
          maxLength={name === 'name' ? LONGEST_NAME : LONGEST_ANSWER}
          autoComplete={name === 'name' ? 'nickname' : type === 'email' ? type : undefined}
          dir="auto"
        />
      )}
    </label>
  );
}

interface FormProps {
  /** For the button that submits it, which stands with the card's other buttons. */
  id: string;
  standing: Standing;
  details: Details | undefined;
  onDone(details: Omit<Details, 'scope'>): void;
}

/** Asks for a name, unless the host gives one, and for the organiser's own fields. */
export function Form({ id, standing, details, onDone }: FormProps): ReactNode {
  const words = useWords();
  const nameField: Field = { name: 'name', type: 'text', label: words.publicName, required: true };
  const asked = standing.name ? standing.fields : [nameField, ...standing.fields];
  const given: Answers = { ...details?.fields, name: details?.name ?? '' };

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const answers: Answers = {};
    for (const input of form.querySelectorAll('input')) {
      // A name of spaces alone is no name, and the browser then says so in its own words.
      answers[input.name] =
        input.type === 'checkbox' ? input.checked : (input.value = cleanText(input.value));
    }
    const { name = '', ...fields } = answers;
    if (form.reportValidity()) onDone({ name: name as string, fields });
  }

  return (
    <form id={id} className="contest-form" data-part="form" onSubmit={submit}>
      <div className="sk-warning" role="alert">
        {details?.refused ? words.checkDetails : ''}
      </div>
      {asked.map((field) => (
        <Input key={field.name} field={field} value={given[field.name]} />
      ))}
    </form>
  );
}

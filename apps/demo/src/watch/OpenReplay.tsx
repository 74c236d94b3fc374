import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { go, linkTo } from '../shell/route';
import { useTranslation } from '../text/useText';
import { attempt } from '../ui/attempt';
import { Notice } from '../ui/Notice';
import { decode, watchParamsIn } from './replayIn';
import { TEXTS } from './text';

export function OpenReplay(): ReactNode {
  const text = useTranslation(TEXTS);
  const id = useId();
  const [error, setError] = useState<Error>();

  function open(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const params = watchParamsIn(`${new FormData(event.currentTarget).get('replay')}`);
    const [, refusal] = attempt(() => decode(params.replay!));
    if (refusal) setError(refusal);
    else go(linkTo('watch', params));
  }

  return (
    <form className="open-replay" onSubmit={open} onChange={() => setError(undefined)}>
      <label className="eyebrow" htmlFor={id}>
        {text.paste}
      </label>
      <input
        id={id}
        className="field"
        name="replay"
        required
        autoComplete="off"
        spellCheck={false}
        aria-invalid={!!error}
      />
      <button className="button">{text.open}</button>
      {error && <Notice error={error}>{text.notOpened}</Notice>}
    </form>
  );
}

import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { attempt } from '../model/attempt';
import { decode, watchParamsIn } from '../model/replay/replayIn';
import { go, linkTo } from '../model/route';
import { Notice } from '../ui/Notice';
import { useWatchText } from './text';

export function OpenReplay(): ReactNode {
  const text = useWatchText();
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

import { type ReactNode, useState } from 'react';
import { setDamageAside, useStorageTrouble } from '../model/store';
import { useText } from '../text/useText';
import { Notice } from '../ui/Notice';

/** Says on every page that a change could not be stored, or that something stored could not be read. */
export function StorageNotice(): ReactNode {
  const text = useText();
  const trouble = useStorageTrouble();
  const [isDismissed, setDismissed] = useState(false);

  function dismiss(): void {
    setDamageAside();
    setDismissed(true);
  }

  if (trouble === 'unsaved') return <Notice>{text.unsaved}</Notice>;
  if (!trouble || isDismissed) return;
  return (
    <Notice>
      {text.setAside}{' '}
      <button className="button" onClick={dismiss}>
        {text.dismiss}
      </button>
    </Notice>
  );
}

import { type ReactNode, useEffect, useState } from 'react';
import { hasNewRelease, reloadIfSafe } from '../model/release';
import { useText } from '../text/useText';
import { Notice } from './Notice';

/** Whether the server has a newer site. If it has, the page reloads by itself, unless that would cost something. */
export function useNewRelease(): boolean {
  const [isThere, setThere] = useState(false);
  useEffect(() => {
    let isShown = true;
    void hasNewRelease().then((has) => has && isShown && !reloadIfSafe() && setThere(true));
    return () => void (isShown = false);
  }, []);
  return isThere;
}

export function ReloadButton(): ReactNode {
  const text = useText();
  return (
    <button className="button" onClick={() => location.reload()}>
      {text.reload}
    </button>
  );
}

/** For a link that this release cannot open. A newer one may. */
export function DamagedLink({ error }: { error?: unknown }): ReactNode {
  const text = useText();
  if (!useNewRelease()) return <Notice error={error}>{text.damagedLink}</Notice>;
  return (
    <Notice>
      {text.newRelease} <ReloadButton />
    </Notice>
  );
}

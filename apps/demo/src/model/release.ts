// A page that stays open, as an installed app does, outlives its release.
import { storageTrouble } from './store';

/** The name of the site's first script holds a hash of all its code. */
const scriptOf = (page: Document) => page.querySelector('script[type=module][src]')?.getAttribute('src');

export async function hasNewRelease(): Promise<boolean> {
  try {
    const answer = await fetch('./', { cache: 'no-cache' });
    const served = scriptOf(new DOMParser().parseFromString(await answer.text(), 'text/html'));
    return answer.ok && !!served && served !== scriptOf(document);
  } catch {
    return false;
  }
}

/** Reloads at most once for each entry of the history, and never over a game or unsaved work. Says whether it did. */
export function reloadIfSafe(): boolean {
  const isPlaying = document.querySelector('[data-part=root][data-status=playing]');
  if (history.state?.hasReloaded || isPlaying || storageTrouble() === 'unsaved') return false;
  history.replaceState({ ...history.state, hasReloaded: true }, '');
  location.reload();
  return true;
}

/** The service worker adds this to the address of an old page that it loads again. */
export function removeUpdateMark(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has('updated')) return;
  address.searchParams.delete('updated');
  history.replaceState({ hasReloaded: true }, '', address);
}

import { useEffect, useState } from 'react';

export const PAGES = ['play', 'build', 'edit', 'watch'] as const;
export type Page = (typeof PAGES)[number];

/** The parameters of a link. */
export type Params = Readonly<Record<string, string>>;

interface Route {
  page: Page;
  params: Params;
  /** The link names no page, or comes from a newer release. */
  damaged: boolean;
  /** Counts navigations, so that a page can start afresh on each. */
  visit: number;
}

const LINK_VERSION = '1';

/** Pages live in the hash, so the site works from any path of any static server. */
export function linkTo(page: Page, params?: Params): string {
  if (!params) return `#/${page}`;
  const query = `${new URLSearchParams({ v: LINK_VERSION, ...params })}`;
  return `#/${page}?${query.replaceAll('%2C', ',')}`;
}

function readRoute(visit: number): Route {
  const [, name, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash)!;
  const page = PAGES.find((each) => each === (name || 'play'));
  const params = Object.fromEntries(new URLSearchParams(query));
  const damaged = !page || (params.v ?? LINK_VERSION) !== LINK_VERSION;
  return { page: page ?? 'play', params: damaged ? {} : params, damaged, visit };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(() => readRoute(0));
  useEffect(() => {
    const follow = (): void => setRoute(({ visit }) => readRoute(visit + 1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}

/** Goes to a link, and shows it within the current event, so that a radio button does not flick back. */
export function go(link: string): void {
  history.pushState(null, '', link);
  dispatchEvent(new Event('hashchange'));
}

/** Keeps the address in step with a page's own state. It is no navigation. */
export function rewrite(link: string): void {
  try {
    history.replaceState(null, '', link);
  } catch {
    // Safari refuses a flood of changes. The next one catches up.
  }
}

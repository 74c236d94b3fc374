import { useEffect, useState } from 'react';

export const PAGES = ['play', 'journey', 'build', 'edit', 'watch'] as const;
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
/** What a sentence leaves at the end of a link. */
const PUNCTUATION = /(?:[.,;:!?)\]'>]|%22|%3E){1,9}$/i;
/** A full-width or curly mark, percent-encoded. Chinese goes on after one with no space. */
const WIDE_PUNCTUATION = /(?:%E3%80%[89].|%EF%BC%[89].|%EF%BD%9E|%E2%80%(?:9.|A6))[^&=]*$/i;

/** Pages live in the hash, so the site works from any path of any static server. */
export function linkTo(page: Page, params?: Params): string {
  if (!params) return `#/${page}`;
  const query = `${new URLSearchParams({ v: LINK_VERSION, ...params })}`;
  return `#/${page}?${query.replaceAll('%2C', ',')}`;
}

/** A link in full, to hand to someone else. */
export const addressOf = (link: string): string => new URL(link, location.href).href;

function readRoute(visit: number): Route {
  const { hash } = location;
  // Only Build's links hold free text, which may end in anything.
  const bare = hash.startsWith('#/build?')
    ? hash
    : hash.replace(WIDE_PUNCTUATION, '').replace(PUNCTUATION, '');
  const [, name, query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(bare)!;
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
export function go(link: string, state: unknown = null): void {
  history.pushState(state, '', link);
  dispatchEvent(new Event('hashchange'));
}

/** Goes to a link that takes the place of the present one in the history. */
export const redirect = (link: string): void => location.replace(link);

/** Keeps the address in step with a page's own state. It is no navigation. */
export function rewrite(link: string, state: unknown = null): void {
  try {
    history.replaceState(state, '', link);
  } catch {
    // Safari refuses a flood of changes. The next one catches up.
  }
}

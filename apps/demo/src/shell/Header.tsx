import type { ReactNode } from 'react';
import { linkTo, type Page, PAGES } from '../model/route';
import { useText } from '../text/useText';
import { IconButton } from '../ui/IconButton';
import { releaseKeys } from '../ui/releaseKeys';
import { LanguageMenu } from './LanguageMenu';
import { preferences } from './preferences';

const MOON = 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5';
const WORDMARK =
  'M13 9H6a4 4 0 0 0 0 8h3a4 4 0 0 1 0 8H2M20 25V15a6 6 0 0 1 12 0v10M54 25v-8a8 8 0 1 0-8 8h1' +
  'M61 3v22M72 9l-7 8h-4m4 0l8 8M91 25h-5a8 8 0 1 1 8-8h-9M101 3v22M112 9l-7 8h-4m4 0l8 8M120 11v14' +
  'M129 4v16a5 5 0 0 0 5 5h1M129 10h6';

/** Switching back to the browser's own scheme follows the browser again. */
function toggleScheme(): void {
  const browser = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const other = browser === 'dark' ? 'light' : 'dark';
  preferences.update((data) => ({ ...data, scheme: data.scheme === other ? undefined : other }));
}

export function Header({ page }: { page: Page }): ReactNode {
  const text = useText();
  return (
    <header className="header" onClick={releaseKeys}>
      <a className="brand" href={linkTo('play')} aria-label="Snakekit">
        <img src="favicon.svg" alt="" width="36" height="36" />
        <svg viewBox="-1 0 139 30" aria-hidden>
          <path d={WORDMARK} />
          <circle cx="120" cy="3.5" r="3" />
        </svg>
      </a>
      <nav>
        {PAGES.map((each) => (
          <a key={each} href={linkTo(each)} aria-current={each === page ? 'page' : undefined}>
            {text.pages[each]}
            <svg viewBox="0 0 40 8" aria-hidden>
              <path d="M2 4q3.5-4 7 0t7 0 7 0 7 0h4" pathLength="1" />
              <circle cx="35" cy="4" r="3" />
            </svg>
          </a>
        ))}
      </nav>
      <a className="header-link" href="storybook/">
        Storybook
      </a>
      <LanguageMenu />
      <IconButton label={text.scheme} onClick={toggleScheme} path={MOON} />
    </header>
  );
}

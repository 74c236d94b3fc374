import { lazy, type ReactNode, Suspense, useDeferredValue, useEffect, useLayoutEffect, useRef } from 'react';
import { useRoute } from '../model/route';
import { useStored } from '../model/store';
import Play from '../play/Play';
import { browserLanguage } from '../text/language';
import { TextContext, useLoadedText, useText } from '../text/useText';
import { DamagedLink } from '../ui/DamagedLink';
import { Boundary } from './Boundary';
import { Footer } from './Footer';
import { Header } from './Header';
import { preferences } from './preferences';
import './shell.css';
import { StorageNotice } from './StorageNotice';

const VIEWS = {
  play: Play,
  journey: lazy(() => import('../journey/Journey')),
  build: lazy(() => import('../build/Build')),
  edit: lazy(() => import('../edit/Edit')),
  watch: lazy(() => import('../watch/Watch')),
};

function Site(): ReactNode {
  const text = useText();
  const { page, params, damaged, visit } = useRoute();
  const main = useRef<HTMLElement>(null);
  const View = VIEWS[page];
  // A choice on the Play page is a navigation too, but must leave the focus and the scroll alone.
  const view = page === 'play' ? `${params.daily} ${params.ghost}` : `${page} ${visit}`;
  const shown = useRef(view);

  useEffect(() => {
    if (shown.current === view) return;
    shown.current = view;
    scrollTo(0, 0);
    main.current!.focus({ preventScroll: true });
  }, [view]);

  return (
    <>
      <title>{`${text.pages[page]} · Snakekit`}</title>
      <Header page={page} />
      <main ref={main} tabIndex={-1}>
        <StorageNotice />
        {damaged && <DamagedLink key={visit} />}
        <Boundary key={view}>
          <Suspense fallback={<p className="loading">{text.loading}</p>}>
            <View params={params} />
          </Suspense>
        </Boundary>
      </main>
      <Footer />
    </>
  );
}

export function App(): ReactNode {
  const { language = browserLanguage(navigator.languages), scheme = '' } = useStored(preferences);
  // The page stays in the old language while the new one loads.
  const text = useLoadedText(useDeferredValue(language));
  useLayoutEffect(() => {
    document.documentElement.lang = text.language;
    document.documentElement.dataset.scheme = scheme;
  }, [text, scheme]);

  return (
    <TextContext value={text}>
      <Site />
    </TextContext>
  );
}

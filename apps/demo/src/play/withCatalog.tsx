import { type ReactNode, Suspense, use } from 'react';
import { loadCatalog } from './loaders';

type Render = (catalog: typeof import('./catalog')) => ReactNode;

const Loaded = ({ render }: { render: Render }): ReactNode => render(use(loadCatalog()));

/** Shows `meanwhile` until the catalog has loaded. */
export const withCatalog = (render: Render, meanwhile?: ReactNode): ReactNode => (
  <Suspense fallback={meanwhile}>
    <Loaded render={render} />
  </Suspense>
);

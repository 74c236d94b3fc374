import { type ReactNode, Suspense, use } from 'react';
import type { Catalog } from './gameOf';
import { loadCatalog } from './loaders';

type Render = (catalog: Catalog) => ReactNode;

const Loaded = ({ render }: { render: Render }): ReactNode => render(use(loadCatalog()));

/** Shows `meanwhile` until the catalog has loaded. */
export const withCatalog = (render: Render, meanwhile?: ReactNode): ReactNode => (
  <Suspense fallback={meanwhile}>
    <Loaded render={render} />
  </Suspense>
);

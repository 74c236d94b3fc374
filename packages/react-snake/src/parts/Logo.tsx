import type { ReactNode } from 'react';
import { useView } from '../hooks/context';

/** The host's logo, if there is one. */
export function Logo(): ReactNode {
  const { logo } = useView().options;
  return logo && <img className="sk-logo" data-part="logo" src={logo.src} alt={logo.alt} draggable={false} />;
}

import { Component, type ReactNode } from 'react';
import { useText } from '../text/useText';
import { ReloadButton, useNewRelease } from '../ui/DamagedLink';
import { Notice } from '../ui/Notice';

function Failure({ error }: { error: unknown }): ReactNode {
  const text = useText();
  // A new release takes the old one's scripts off the server.
  useNewRelease();
  return (
    <Notice error={error}>
      {text.loadFailed} <ReloadButton />
    </Notice>
  );
}

/** Keeps the rest of the site up when a page fails to load. */
export class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error });

  override render(): ReactNode {
    return this.state.error ? <Failure error={this.state.error} /> : this.props.children;
  }
}

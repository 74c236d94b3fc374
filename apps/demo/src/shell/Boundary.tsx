import { Component, type ReactNode } from 'react';
import { useText } from '../text/useText';
import { Notice } from '../ui/Notice';

function Failure({ error }: { error: unknown }): ReactNode {
  const text = useText();
  return (
    <Notice error={error}>
      {text.loadFailed}{' '}
      <button className="button" onClick={() => location.reload()}>
        {text.reload}
      </button>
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

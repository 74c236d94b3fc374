import type { Decorator } from '@storybook/react-vite';
import { Component, type MouseEvent, type ReactNode, useState } from 'react';

/** These act on a game that is under way. Any other would wait for the next game or mount, so it gets one. */
const LIVE_ARGS = [
  ...['theme', 'motion', 'fog', 'locale', 'strings', 'caption', 'title', 'className', 'style', 'children'],
  ...['keys', 'dpad', 'soundEffects', 'running', 'ticksPerSecond', 'resetKey'],
  ...['names', 'logo', 'prize', 'hide'],
];

const isStyle = (style: unknown): boolean => !style || (typeof style === 'object' && !Array.isArray(style));

interface BackstopProps {
  args: { style?: unknown };
  children: ReactNode;
}

/** A control can hold what React itself refuses. The message goes when the value is changed. */
class Backstop extends Component<BackstopProps, { args?: object; error?: Error }> {
  override state: { args?: object; error?: Error } = {};

  static getDerivedStateFromError = (error: Error) => ({ error });

  static getDerivedStateFromProps = ({ args }: BackstopProps, state: { args?: object }) =>
    args === state.args ? null : { args, error: undefined };

  override render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <p className="story-note" data-status="error" role="alert">
        {isStyle(this.props.args.style) ? error.message : 'style must be an object, such as { "width": 300 }'}
      </p>
    );
  }
}

function Frame({ children }: { children: ReactNode }) {
  const [followed, setFollowed] = useState<string | null>();

  // A link in a story would take the whole tab out of Storybook.
  function stay(event: MouseEvent) {
    const link = (event.target as Element).closest('a:not([download])');
    if (!link) return;
    event.preventDefault();
    setFollowed(link.getAttribute('href'));
  }

  return (
    <div className="story sb-unstyled" onClick={stay}>
      {children}
      {followed && (
        <p className="story-note" role="status">
          In your app, this link goes to <code>{followed}</code>
        </p>
      )}
    </div>
  );
}

/** Surrounds every story. `parameters.live` names further args that need no new game. */
export const withFrame: Decorator = (Story, { args, parameters }) => {
  const live = [...LIVE_ARGS, ...(parameters.live ?? [])];
  const mount = JSON.stringify(Object.entries(args).filter(([name]) => !live.includes(name)));
  return (
    <Frame>
      <Backstop key={mount} args={args}>
        <Story />
      </Backstop>
    </Frame>
  );
};

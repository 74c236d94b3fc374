// Bits of a made-up page around a story, which are no part of its source.
import type { ReactNode } from 'react';
import './pages.css';

export const LandingPage = ({ children }: { children: ReactNode }) => (
  <div className="landing">
    {children}
    <h1>Good things come in long lines</h1>
    <label>
      The snake never takes your keys
      <input type="email" placeholder="you@example.com" />
    </label>
  </div>
);

export const ProfilePage = ({ children }: { children: ReactNode }) => (
  <figure className="profile">
    <figcaption>A year of contributions</figcaption>
    {children}
  </figure>
);

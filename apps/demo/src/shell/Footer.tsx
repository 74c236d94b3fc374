import type { ReactNode } from 'react';
import { useText } from '../text/useText';

export function Footer(): ReactNode {
  const text = useText();
  return (
    <footer className="footer">
      <div className="footer-snake" aria-hidden>
        <svg viewBox="0 0 190 44">
          <path d="M0 36h20a10 10 0 0 0 10-10v-8a10 10 0 0 1 20 0v8a10 10 0 0 0 20 0v-8a10 10 0 0 1 20 0v8a10 10 0 0 0 10 10h36" />
          <path d="M138 36h2" strokeWidth="14" />
          <path d="M139 32.5h0m0 7h0" stroke="#fff" strokeWidth="6" />
          <path d="M140 32.5h0m0 7h0" stroke="#14231c" strokeWidth="3" />
          <circle cx="176" cy="36" r="6.5" />
        </svg>
      </div>
      <p>{text.footer}</p>
      <a href="storybook/">{text.storybook}</a>
    </footer>
  );
}

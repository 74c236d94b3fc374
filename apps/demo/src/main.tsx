import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/base.css';
import './ui/controls.css';
import { App } from './shell/App';

createRoot(document.getElementById('site')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

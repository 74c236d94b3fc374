import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/base.css';
import './ui/controls.css';
import { removeUpdateMark } from './model/release';
import { App } from './shell/App';

removeUpdateMark();
createRoot(document.getElementById('site')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

import { create } from 'storybook/theming/create';

export const theme = create({
  base: 'light',
  brandTitle: `<span style="display:flex;align-items:center;gap:10px;font-size:18px">
    <img src="favicon.svg" alt="" width="28" height="28">Snakekit</span>`,
  // Storybook is served from a folder of the site.
  brandUrl: '../',
  brandTarget: '_self',
  colorSecondary: '#3563e9',
  appBg: '#f6f9f1',
  appBorderRadius: 8,
  fontBase: 'ui-rounded, system-ui, sans-serif',
});

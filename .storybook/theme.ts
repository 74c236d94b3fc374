import { create } from 'storybook/theming/create';

const brand = {
  brandTitle: `<span style="display:flex;align-items:center;gap:10px;font-size:18px">
    <img src="favicon.svg" alt="" width="28" height="28">Snakekit</span>`,
  // Storybook is served from a folder of the site.
  brandUrl: '../',
  brandTarget: '_self',
  appBorderRadius: 8,
  fontBase: 'ui-rounded, system-ui, sans-serif',
};

const light = create({ ...brand, base: 'light', colorSecondary: '#3563e9', appBg: '#f6f9f1' });
const dark = create({
  ...brand,
  base: 'dark',
  appBg: '#11161a',
  appContentBg: '#171c21',
  appPreviewBg: '#171c21',
  barBg: '#171c21',
});

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

export const currentTheme = () => (prefersDark.matches ? dark : light);

export function onThemeChange(listener: () => void): () => void {
  prefersDark.addEventListener('change', listener);
  return () => prefersDark.removeEventListener('change', listener);
}

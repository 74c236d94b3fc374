import { addons } from 'storybook/manager-api';
import { addCodePanel } from './codePanel';
import { currentTheme, onThemeChange } from './theme';

addons.setConfig({
  theme: currentTheme(),
  selectedPanel: 'storybook/docs/panel',
  layout: { panelPosition: 'right', rightPanelWidth: 480 },
  // A gallery needs the room, and its overview has the code.
  layoutCustomisations: { showPanel: ({ storyId }, shown) => shown && !storyId?.startsWith('galleries') },
});

addons.register('snakekit', (api) => {
  onThemeChange(() => api.setOptions({ theme: currentTheme() }));
  addCodePanel(api);
});

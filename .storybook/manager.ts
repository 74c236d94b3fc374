import { addons } from 'storybook/manager-api';
import { theme } from './theme';

addons.setConfig({
  theme,
  selectedPanel: 'storybook/docs/panel',
  layout: { panelPosition: 'right', rightPanelWidth: 480 },
  // A gallery needs the room, and its overview has the code.
  layoutCustomisations: { showPanel: ({ storyId }, shown) => shown && !storyId?.startsWith('galleries') },
});

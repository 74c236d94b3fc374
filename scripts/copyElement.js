// The built site serves <snake-game> too, so that a page can try it with one script tag.
import { cpSync } from 'node:fs';

cpSync('packages/element/dist', 'apps/demo/dist', {
  recursive: true,
  filter: (file) => !file.endsWith('.d.ts'),
});

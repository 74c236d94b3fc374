import { readFileSync } from 'node:fs';

/** The built files hold other packages, whose licences ask that their notices come along. */
export const licenses = {
  name: 'licenses',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? []);
    const folders = new Set(modules.flatMap((id) => /^.*node_modules[\\/][^\\/]+/.exec(id) ?? []));
    const notices = [...folders].map(
      (folder) => `${folder.split(/[\\/]/).at(-1)}\n\n${readFileSync(`${folder}/LICENSE`, 'utf8')}`,
    );
    if (!notices.length) return;
    this.emitFile({
      type: 'asset',
      fileName: 'snake-game-licenses.txt',
      source: notices.sort().join('\n\n'),
    });
  },
};

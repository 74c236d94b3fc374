import { readFileSync } from 'node:fs';

/** The scripts hold other packages, whose licences ask that their notices come along. */
export function licensesOf(chunks) {
  const modules = chunks.flatMap((chunk) => chunk.moduleIds ?? []);
  const folders = new Set(modules.flatMap((id) => /^.*node_modules[\\/][^\\/]+/.exec(id) ?? []));
  const notices = [...folders].map(
    (folder) => `${folder.split(/[\\/]/).at(-1)}\n\n${readFileSync(`${folder}/LICENSE`, 'utf8')}`,
  );
  return { type: 'asset', fileName: 'snake-game-licenses.txt', source: notices.sort().join('\n\n') };
}

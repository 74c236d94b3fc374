import { SourceMap, type SourceMapping } from 'node:module';
import { gzipSync } from 'node:zlib';
import type { Rolldown } from 'vite';

type Chunk = Pick<Rolldown.OutputChunk, 'fileName' | 'isEntry' | 'imports' | 'code'> & { map: unknown };

/** What a page fetches before it imports anything on demand. */
export interface Script {
  gzipped: number;
  minified: number;
  /** The source modules that have code in it. */
  modules: string[];
  /** The gzipped bytes that it would lose without a module. */
  shareOf(module: string): number;
}

function moduleName(path = ''): string {
  const [, dependency] = /.*node_modules\/([^/]+)\/(?!.*packages\/)/.exec(path) ?? [];
  const [, own] = /.*packages\/(?:react-snake\/)?(.*)/.exec(path) ?? [];
  return own?.replace('src/', '') ?? dependency ?? 'other';
}

/** The source module of each character. */
function ownersOf({ code, map }: Chunk): string[] {
  const sourceMap = map ? new SourceMap(JSON.parse(JSON.stringify(map))) : undefined;
  const ownerAt = (line: number, column: number): string =>
    moduleName((sourceMap?.findEntry(line, column) as Partial<SourceMapping> | undefined)?.originalSource);
  return code
    .split('\n')
    .flatMap((text, line) => Array.from({ length: text.length + 1 }, (_, column) => ownerAt(line, column)));
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
const gzippedSize = (texts: string[]): number => sum(texts.map((text) => gzipSync(text).length));

/** The entry of a build, with the chunks that it imports at once. */
export function firstLoadOf(chunks: Chunk[]): Script {
  const loaded = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  const texts = [...loaded].map((chunk) => chunk.code);
  const owners = [...loaded].map(ownersOf);
  const gzipped = gzippedSize(texts);
  const without = (module: string): string[] =>
    texts.map((text, file) =>
      text
        .split('')
        .filter((_, index) => owners[file]![index] !== module)
        .join(''),
    );
  return {
    gzipped,
    minified: sum(texts.map((text) => text.length)),
    modules: [...new Set(owners.flat())],
    shareOf: (module) => gzipped - gzippedSize(without(module)),
  };
}

import { join } from 'node:path';
import ts from 'typescript';

const ROOT = join(import.meta.dirname, '..');

export interface Example {
  file: string;
  /** The line of the opening fence, counted from 1. */
  line: number;
  extension: 'ts' | 'tsx';
  code: string;
}

const FENCED = /^([ \t>]*)(`{3,})(\w*).*\n([^]*?)^[ \t>]*\2`*[ \t]*$/gm;

/** The TypeScript blocks of a Markdown page, also those in lists and quotes. */
export function examplesOf(file: string, markdown: string): Example[] {
  const text = markdown.replaceAll('\r\n', '\n');
  return [...text.matchAll(FENCED)].flatMap(({ 1: margin = '', 3: language = '', 4: body = '', index }) => {
    if (!/^(tsx?|typescript)$/.test(language)) return [];
    return {
      file,
      line: text.slice(0, index).split('\n').length,
      extension: language === 'tsx' ? 'tsx' : 'ts',
      code: body.replace(new RegExp(`^[ \\t>]{0,${margin.length}}`, 'gm'), ''),
    };
  });
}

/** Checks each example as a module of its own, under the settings of a strict app. Returns the faults. */
export function checkExamples(examples: Example[]): string[] {
  const options: ts.CompilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    verbatimModuleSyntax: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    moduleDetection: ts.ModuleDetectionKind.Force,
    jsx: ts.JsxEmit.ReactJSX,
    customConditions: ['source'],
    types: ['node', 'vite/client'],
  };
  // They exist only in memory, in a folder from which their imports resolve.
  const pathOf = ({ file, extension }: Example, index: number): string =>
    join(
      ROOT,
      'packages',
      /contest|element/.exec(file)?.[0] ?? 'react-snake',
      `example${index}.${extension}`,
    ).replaceAll('\\', '/');
  const byPath = new Map(examples.map((example, index) => [pathOf(example, index), example]));
  const host = ts.createCompilerHost(options);
  host.getCurrentDirectory = () => ROOT;
  host.readFile = (path) => byPath.get(path)?.code ?? ts.sys.readFile(path);
  const program = ts.createProgram([...byPath.keys()], options, host);

  return [...byPath].flatMap(([path, { file, line }]) => {
    const source = program.getSourceFile(path)!;
    const found = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    return found.map(({ start = 0, messageText }) => {
      const within = source.getLineAndCharacterOfPosition(start).line;
      return `${file}:${line + 1 + within}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
    });
  });
}

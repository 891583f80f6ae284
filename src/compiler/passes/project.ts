import { Log, type Diagnostic } from '../diagnostics';
import { Recent } from '../recent';
import { parseShader } from '../shaderlab/parser';
import type { ShaderTree } from '../shaderlab/tree';
import type { SourceFile } from '../source';
import { libraryFile, loadLibrary } from '../unity/library';

/** Kept, because each `import()` waits for a new task, and by then the browser has painted. */
let builtInShaders: Promise<typeof import('../unity/built-in-shaders')> | undefined;

export interface ParsedShader {
  file: SourceFile;
  tree: ShaderTree;
  diagnostics: Diagnostic[];
}

const recentFiles = new Recent<SourceFile>(32);
const parsedShaders = new WeakMap<SourceFile, ParsedShader>();

export function parsedShader(file: SourceFile): ParsedShader {
  const known = parsedShaders.get(file);
  if (known) return known;
  const log = new Log();
  const shader = { file, tree: parseShader(file, log), diagnostics: log.diagnostics };
  parsedShaders.set(file, shader);
  return shader;
}

/** In lower case with forward slashes, and without `.` and `..`. */
function normalPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.toLowerCase().split(/[\\/]/)) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

export const includedPaths = (text: string): string[] =>
  [...text.matchAll(/include(?:_with_pragmas)?[ \t]*["<]([^"<>\r\n]+)/g)].map(([, path = '']) => normalPath(path));

/** The reader's files. An unchanged file stays the same object from one compile to the next. */
export class Project {
  private readonly byPath = new Map<string, SourceFile>();
  readonly files = new Map<string, SourceFile>();

  constructor(texts: Record<string, string>) {
    for (const [path, text] of Object.entries(texts)) {
      const known = recentFiles.get(path);
      const file = known?.text === text ? known : recentFiles.set(path, { path, text, library: false });
      this.files.set(path, file);
      this.byPath.set(normalPath(path), file);
    }
  }

  /** Fetches the parts of our library that the files name, so that `include` need not wait. */
  async loadIncludes(): Promise<void> {
    await loadLibrary([...this.files.values()].flatMap(({ text }) => includedPaths(text)));
  }

  mentions(words: string): boolean {
    return [...this.files.values()].some(({ text }) => text.includes(words));
  }

  /** Looks beside the including file, then from `Assets/`, then in our library. */
  include(path: string, from: SourceFile): SourceFile | undefined {
    const beside = normalPath(`${from.path}/../${path}`);
    const wanted = normalPath(path);
    if (from.library) return libraryFile(beside) ?? libraryFile(wanted);
    return (
      this.byPath.get(beside) ??
      this.byPath.get(wanted) ??
      (wanted.startsWith('assets/') ? this.endingIn(wanted) : this.byPath.get(`assets/${wanted}`)) ??
      libraryFile(wanted) ??
      // Files that were dropped in one by one have lost their folders.
      (wanted.startsWith('packages/com.unity.') ? undefined : this.endingIn(wanted.slice(wanted.lastIndexOf('/') + 1)))
    );
  }

  private endingIn(tail: string): SourceFile | undefined {
    for (const [path, file] of this.byPath) if (`/${path}`.endsWith(`/${tail}`)) return file;
    return undefined;
  }

  /** The shader that `UsePass` or `Fallback` names: one of the reader's, or else a built-in one. */
  async shaderNamed(name: string): Promise<ParsedShader | undefined> {
    const candidates = [...this.files.values()].filter(
      ({ path, text }) => /shader$/i.test(path) && text.includes(name),
    );
    const own = candidates.map(parsedShader).find(({ tree }) => tree.name?.text === name);
    if (own) return own;
    const file = (await (builtInShaders ??= import('../unity/built-in-shaders'))).builtInShader(name);
    await loadLibrary(includedPaths(file?.text ?? ''));
    return file && parsedShader(file);
  }
}

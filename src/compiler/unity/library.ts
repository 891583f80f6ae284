import { wholeOf, type SourceBlock, type SourceFile } from '../source';
import { sameFileAs } from './aliases';

type Texts = Record<string, string>;

const GROUPS: Record<string, () => Promise<{ default: Texts }>[]> = {
  lighting: () => [import('./groups/lighting')],
  standard: () => [import('./groups/lighting'), import('./groups/standard')],
  urp: () => [import('./groups/urp')],
};

/** `./library/urp/core/X.hlsl` is in its package; any other file is known as `Unity/X.cginc`. */
function pathOf(module: string): string {
  const [, group, rest] = /library\/(\w+)\/(.*)/.exec(module) ?? [];
  return group === 'urp' ? `Packages/com.unity.render-pipelines.${rest}` : `Unity/${rest}`;
}

const MODULES = Object.keys(import.meta.glob('./library/**/*.{cginc,hlsl}', { query: '?raw' }));
const GROUP_OF = new Map(MODULES.map((module) => [pathOf(module).toLowerCase(), module.split('/')[2] ?? '']));
const loaded = new Map<string, SourceFile>();

function add(texts: Texts): void {
  for (const [module, text] of Object.entries(texts)) {
    const path = pathOf(module);
    if (!loaded.has(path.toLowerCase())) loaded.set(path.toLowerCase(), { path, text, library: true });
  }
}

add(import.meta.glob<string>('./library/core/**/*', { query: '?raw', import: 'default', eager: true }));

/** What a reader can write after `#include`. */
export const INCLUDE_NAMES = MODULES.map(pathOf)
  .filter((path) => !path.includes('/Shaderwalk/'))
  .map((path) => path.replace(/^Unity\//, ''));

function keyOf(path: string): string {
  const lower = path.toLowerCase();
  return sameFileAs(/^(unity|packages)\//.test(lower) ? lower : `unity/${lower}`);
}

/** One of our include files, if its group has been loaded. */
export function libraryFile(path: string): SourceFile | undefined {
  return loaded.get(keyOf(path));
}

/** Loads the groups that hold these files, all at once. */
export async function loadLibrary(paths: string[]): Promise<void> {
  const groups = new Set(paths.map(keyOf).map((key) => (loaded.has(key) ? '' : (GROUP_OF.get(key) ?? ''))));
  const modules = await Promise.all([...groups].flatMap((group) => GROUPS[group]?.() ?? []));
  for (const module of modules) add(module.default);
}

export const generatedBlock = (name: string, text: string): SourceBlock =>
  wholeOf({ path: `Unity/Generated/${name}`, text, library: true });

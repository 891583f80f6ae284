import type { Diagnostic } from '../diagnostics';
import type { ProgramSource } from '../hlsl/analysis';
import type { Program, StageCode } from '../program';
import { Recent } from '../recent';
import type { SourceBlock, SourceFile, SourceRange } from '../source';
import type { GeneratedCode } from '../unity/surface/passes';

export interface BuiltProgram {
  program?: Program | undefined;
  diagnostics: Diagnostic[];
  /** The code that went around a surface shader. */
  generated?: GeneratedCode | undefined;
}

interface Entry {
  built: BuiltProgram;
  blocks: SourceBlock[];
  /** What each of the reader's `#include` lines found. */
  includes: { path: string; from: SourceFile; found: SourceFile | undefined }[];
}

const LONGEST_KEPT = 200_000;
const entries = new Recent<Entry>(48);

/** An edit above a program moves it without changing it, so its ranges move too. */
function moved({ built, blocks }: Entry, now: SourceBlock[]): BuiltProgram {
  const { program, diagnostics } = built;
  if (!program || blocks.every(({ start }, index) => start === now[index]?.start)) return built;
  const move = <Range extends SourceRange>(range: Range): Range => {
    const index = blocks.findIndex(
      ({ file, start, end }) => file.path === range.file && start <= range.start && range.start <= end,
    );
    const by = (now[index]?.start ?? 0) - (blocks[index]?.start ?? 0);
    return { ...range, start: range.start + by, end: range.end + by };
  };
  const moveStage = ({ glsl, origins }: StageCode) => ({ glsl, origins: origins.map((at) => at && move(at)) });
  return {
    ...built,
    program: {
      ...program,
      vertex: moveStage(program.vertex),
      fragment: moveStage(program.fragment),
      literals: program.literals.map(move),
      loops: program.loops.map(move),
    },
    diagnostics: diagnostics.map((found) => ({ ...move(found), ...(found.fix && { fix: found.fix.map(move) }) })),
  };
}

/** Builds a program, unless one with the same text, options, keywords and includes was built lately. */
export function cachedProgram(
  source: ProgramSource,
  options: string,
  build: (source: ProgramSource) => BuiltProgram,
): BuiltProgram {
  const { blocks, defines, rewrite } = source;
  const texts = blocks.map(({ file, start, end }) => `${file.path}\0${file.text.slice(start, end)}`);
  const key = [options, rewrite?.name, JSON.stringify(defines), ...texts].join('\0');
  const entry = entries.get(key);
  const stillFound = ({ path, from, found }: Entry['includes'][number]) => {
    const file = source.include(path, from);
    return file?.path === found?.path && file?.text === found?.text;
  };
  if (entry?.includes.every(stillFound)) return moved(entry, blocks);

  const includes: Entry['includes'] = [];
  const built = build({
    ...source,
    include(path, from) {
      const found = source.include(path, from);
      if (!from.library) includes.push({ path, from, found });
      return found;
    },
  });
  if (built.program && key.length <= LONGEST_KEPT) entries.set(key, { built, blocks, includes });
  return built;
}

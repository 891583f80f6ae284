import type { Diagnostic, Log } from '../diagnostics';
import type { SourceBlock, SourceFile, SourceRange } from '../source';
import type { Token } from './token';
import type { CheckedProgram } from './tree';

export interface ProgramSource {
  /** In order. Work on a library block is cached while its file is the same object. */
  blocks: SourceBlock[];
  defines: Record<string, string>;
  /** Finds the file that `#include` names. */
  include(path: string, from: SourceFile): SourceFile | undefined;
  /** Changes the tokens of each of the reader's blocks and files before they are preprocessed. */
  rewrite?(tokens: readonly Token[], log: Log): readonly Token[];
}

export interface Macro {
  name: string;
  range: SourceRange;
  parameters?: string[];
  body: Token[];
}

/** The tokens after `#pragma`. */
export interface Pragma {
  range: SourceRange;
  tokens: Token[];
}

export interface Analysis extends CheckedProgram {
  /** One may lie in a library file, where the reader's macros or declarations broke it. */
  diagnostics: Diagnostic[];
  /** Those in active code. */
  pragmas: Pragma[];
  /** As they stand at the end of the program. */
  macros: () => Macro[];
  /** What a name becomes once macros are expanded. */
  expandName: (name: string) => string;
  /** The reader's uses of macros. */
  macroUses: { range: SourceRange; call?: SourceRange | undefined; macro: Macro }[];
  /** The reader's `#include` lines; the range is the quoted path. */
  includes: { range: SourceRange; file: SourceFile }[];
}

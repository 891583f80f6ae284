import type { Diagnostic } from '../diagnostics';
import type { SourceRange } from '../source';

/** A file that failed to compile. */
export interface Pasted {
  file: string;
  text: string;
  /** `text` without comments and the insides of strings. */
  code: string;
  errors: Diagnostic[];
}

export function rangeOfMatch(file: string, match: RegExpExecArray): SourceRange {
  return { file, start: match.index, end: match.index + match[0].length };
}

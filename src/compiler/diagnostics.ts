import type { MessageCode } from './messages/catalogue';
import { rangeOf, type SourceRange, type TextEdit } from './source';

export type Severity = 'error' | 'warning' | 'hint';

export interface Diagnostic extends SourceRange {
  severity: Severity;
  code: MessageCode;
  /** Fill `{0}`, `{1}`… in the code's words. */
  args: string[];
  /** Edits that mend it, where there is only one way. */
  fix?: TextEdit[];
}

export const isError = (diagnostic: Diagnostic): boolean => diagnostic.severity === 'error';

export function errorAt(at: SourceRange, code: MessageCode, args: string[] = [], fix?: TextEdit[]): Diagnostic {
  return { ...rangeOf(at), severity: 'error', code, args, ...(fix && { fix }) };
}

const MOST_DIAGNOSTICS = 200;

/** Collects diagnostics. A place gets one error, however many phases or passes stumble on it. */
export class Log {
  readonly diagnostics: Diagnostic[] = [];
  private readonly seen = new Set<string>();

  error(at: SourceRange, code: MessageCode, args: string[] = [], fix?: TextEdit[]): void {
    this.add(errorAt(at, code, args, fix));
  }

  warning(at: SourceRange, code: MessageCode, args: string[] = [], fix?: TextEdit[]): void {
    this.add({ ...errorAt(at, code, args, fix), severity: 'warning' });
  }

  hint(at: SourceRange, code: MessageCode, args: string[] = [], fix?: TextEdit[]): void {
    this.add({ ...errorAt(at, code, args, fix), severity: 'hint' });
  }

  add(diagnostic: Diagnostic): void {
    const key = `${diagnostic.file}:${diagnostic.start}:${isError(diagnostic) ? '' : diagnostic.code}`;
    if ((isError(diagnostic) ? this.isClosed : this.isFull) || this.seen.has(key)) return;
    this.seen.add(key);
    this.diagnostics.push(diagnostic);
  }

  /** It takes no more warnings or hints. */
  get isFull(): boolean {
    return this.diagnostics.length >= MOST_DIAGNOSTICS;
  }

  /** It takes no more errors either. Warnings never crowd out the first. */
  get isClosed(): boolean {
    return this.isFull && this.hasErrors;
  }

  get hasErrors(): boolean {
    return this.diagnostics.some(isError);
  }
}

export interface SourceFile {
  path: string;
  text: string;
  /** Ours, not the reader's: an include file or generated code. Its object is kept, so work on it can be cached. */
  library: boolean;
}

/** A stretch of HLSL: a whole file, or what lies between `CGPROGRAM` and `ENDCG`. */
export interface SourceBlock {
  file: SourceFile;
  start: number;
  end: number;
}

export const wholeOf = (file: SourceFile): SourceBlock => ({ file, start: 0, end: file.text.length });

/** Offsets are UTF-16 code units into the file's text exactly as it was given. */
export interface SourceRange {
  file: string;
  start: number;
  end: number;
}

export interface TextEdit extends SourceRange {
  text: string;
}

export function rangeOf({ file, start, end }: SourceRange): SourceRange {
  return { file, start, end };
}

/** From the start of one range to the end of another, or the first alone where macros have put them out of order. */
export function spanning(first: SourceRange, last: SourceRange): SourceRange {
  const inOrder = first.file === last.file && last.end >= first.end;
  return { file: first.file, start: first.start, end: inOrder ? last.end : first.end };
}

export function contains(outer: SourceRange, inner: SourceRange): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

export function overlaps(a: SourceRange, b: SourceRange): boolean {
  return a.file === b.file && a.start < b.end && b.start < a.end;
}

export function isSameRange(a: SourceRange, b: SourceRange): boolean {
  return a.file === b.file && a.start === b.start && a.end === b.end;
}

/** Both count from 1. */
export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: (lines.at(-1) ?? '').replace(/^\ufeff/, '').length + 1 };
}

/** The one stretch in which two texts differ. It starts at the same offset in both. */
export function changedStretch(before: string, after: string): { start: number; oldEnd: number; newEnd: number } {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  let oldEnd = before.length;
  let newEnd = after.length;
  while (oldEnd > start && newEnd > start && before.charCodeAt(oldEnd - 1) === after.charCodeAt(newEnd - 1)) {
    oldEnd--;
    newEnd--;
  }
  return { start, oldEnd, newEnd };
}

/** Where a range is after an edit; nowhere if the edit cut across it or emptied it. */
export function followEdit(range: SourceRange, before: string, after: string): SourceRange | undefined {
  const { start, oldEnd, newEnd } = changedStretch(before, after);
  const growth = newEnd - oldEnd;
  const continuesWord = /^[\w.]*$/.test(after.slice(start, newEnd));
  if (start > range.end || (start === range.end && (oldEnd > start || !continuesWord))) return range;
  if (oldEnd < range.start || (oldEnd === range.start && (start < oldEnd || !continuesWord)))
    return { ...range, start: range.start + growth, end: range.end + growth };
  const inside = start >= range.start && oldEnd <= range.end && range.end + growth > range.start;
  return inside ? { ...range, end: range.end + growth } : undefined;
}

import type { Term } from '../../course/chapter-data';
import { changedLines, diffLines } from '../../course/content/differences';
import { listDifferences, listLines, outdented, type ListedLine } from '../../course/content/listing';

/** Up to this many lines, there is room to say where each group of them lies. */
const FEW_LINES = 8;

interface Texts {
  /** Of the step before, or the step's own if it marks no changes. */
  before: string;
  original: string;
  /** With the teacher's edits. */
  current: string;
}

const indentOf = (line: string): number => line.search(/\S/);

/** The line that opens the block around a line: a function, a struct, a Pass… */
function headingOf(lines: string[], line: number): number[] {
  const indent = indentOf(lines[line] ?? '');
  const found = lines.findLastIndex((text, index) => index < line && /^\s*\w/.test(text) && indentOf(text) < indent);
  return found > 0 && !/^\s*(Sub)?Shader\b/.test(lines[found] ?? '') ? [found] : [];
}

/** Where lines of the original are now. One that was edited is left out, since it is listed as a change. */
function follow({ original, current }: Texts, lines: number[]): number[] {
  const ofOriginal = diffLines(original, current).filter(({ change }) => change !== 'added');
  return ofOriginal.filter(({ change }, index) => change === 'kept' && lines.includes(index)).map(({ line }) => line);
}

/** Each run of lines starts at the margin, however deep it lies in the file. */
function outdentRuns(listed: ListedLine[]): ListedLine[] {
  const runs: ListedLine[][] = [];
  for (const line of listed) {
    if (line.afterGap || runs.length === 0) runs.push([]);
    runs.at(-1)?.push(line);
  }
  return runs.flatMap(outdented);
}

/** The lines that a slide shows: those that have changed, or else those that the prose quotes. */
export function excerptOf(texts: Texts, quoted: number[], terms: Record<string, Term>): ListedLine[] {
  const { before, original, current } = texts;
  const changed = changedLines(before, current);
  const wanted = [...changed, ...(before === original ? follow(texts, quoted) : [])];
  // Where lines have only been taken out, those are the change.
  if (wanted.length === 0) return listDifferences(before, current, terms);

  const lines = current.split('\n');
  const withHeadings = new Set([...wanted, ...wanted.flatMap((line) => headingOf(lines, line))]);
  const shown = [...(withHeadings.size > FEW_LINES ? new Set(wanted) : withHeadings)].sort((a, b) => a - b);
  const listed = listLines(current, shown, changed, terms).map((line, index) => {
    const isUnderHeading = headingOf(lines, line.line).some((heading) => shown.includes(heading));
    const skipsOnlyBlanks = lines.slice((shown[index - 1] ?? 0) + 1, line.line).every((text) => !text.trim());
    return { ...line, afterGap: line.afterGap && !isUnderHeading && !skipsOnlyBlanks };
  });
  return outdentRuns(listed);
}

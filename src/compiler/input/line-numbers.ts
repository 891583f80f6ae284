import { errorAt, type Diagnostic } from '../diagnostics';
import type { TextEdit } from '../source';
import type { Pasted } from './pasted';

/** `12`, `12.`, `12:`, `12 |` or `• 12` at the start of a line, but not a value such as `12,` or `12.5`. */
const NUMBERED = /^[ \t]*(?:[-*•] )?(\d{1,6})(?![\d,]|\.\d)(?: ?[.:)|、])?[ \t]?/gm;
const SHORTEST_RUN = 4;
/** Some sites leave blank lines unnumbered. */
const LARGEST_STEP = 4;

/** Line numbers in front of the code, between its lines, or in a column of their own before or after it. */
export function explainLineNumbers({ file, text, code }: Pasted): Diagnostic | undefined {
  const runs: TextEdit[][] = [];
  let previous = NaN;
  for (const { 0: found, 1: digits, index } of text.matchAll(NUMBERED)) {
    const step = Number(digits) - previous;
    if (!(step >= 1 && step <= LARGEST_STEP)) runs.push([]);
    runs.at(-1)?.push({ file, start: index, end: index + found.length, text: '' });
    previous = Number(digits);
  }
  const inCode = ({ start, end }: TextEdit) => /\d/.test(code.slice(start, end));
  const fix = runs.filter((run) => run.length >= SHORTEST_RUN && run.some(inCode)).flat();
  if (!fix[0]) return undefined;

  // Numbers on lines of their own take those lines with them; a numbered blank line stays a blank line.
  const lineEndAfter = ({ end }: TextEdit) => /^(?:\r\n|\r|\n|$)/.exec(text.slice(end, end + 2))?.[0];
  const alone = fix.every((edit) => lineEndAfter(edit) !== undefined);
  const whole = (edit: TextEdit) => ({ ...edit, end: edit.end + (lineEndAfter(edit)?.length ?? 0) });
  return errorAt(fix[0], 'line-numbers', [], alone ? fix.map(whole) : fix);
}

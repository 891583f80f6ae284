import type { ProbeSite } from '../../compiler/program';
import { startOfLine } from '../../compiler/service/lines';
import { lineAndColumn, spanning, type SourceRange } from '../../compiler/source';
import type { Reading } from '../../render/inspect/trace';
import { hexOf, shortNumber } from '../format';
import type { CodeMark } from '../store';

const NOT_A_COLOUR = /pos|normal|dir|uv|vertex|coord|tangent|offset|view|axis|ray\b|^[nlvhrp]$/i;
const MOST_LEADING_STATEMENTS = 8;

/** The fewest digits that still tell it from every other 32-bit float. */
function exactly(value: number): string {
  const digits = [6, 7, 8].find((count) => Math.fround(Number(value.toPrecision(count))) === value);
  return shortNumber(value, digits ?? 9);
}

function listText(values: number[], allDigits: boolean): string {
  const parts = values.map((value) => (allDigits ? exactly(value) : shortNumber(value, Math.abs(value) < 1 ? 3 : 4)));
  return parts.length === 1 ? parts.join('') : `(${parts.join(', ')})`;
}

export function valueText({ site, rows }: Reading, allDigits: boolean): string {
  // A condition from the vertex stage arrives interpolated.
  const truths = (row: number[]) => row.map((value) => value >= 0.5).join(', ');
  if (site.type.startsWith('bool'))
    return rows.map((row) => (row.length > 1 ? `(${truths(row)})` : truths(row))).join(' ');
  return rows.map((row) => listText(row, allDigits)).join(' ');
}

/** Types do not say what is a colour, so this goes by shape, sign and name. */
export function colourOf({ site, rows }: Reading): number[] | undefined {
  const [row] = rows;
  const fits = row && rows.length === 1 && row.length >= 3 && /^(fixed|half|float)/.test(site.type);
  return fits && row.every((channel) => channel >= 0) && (/colou?r/i.test(site.label) || !NOT_A_COLOUR.test(site.label))
    ? row
    : undefined;
}

export const lineOf = ({ file, start }: SourceRange, files: Record<string, string>): number =>
  lineAndColumn(files[file] ?? '', start).line;

export const siteKey = ({ range, label, kind }: ProbeSite): string => `${range.file}:${range.start}:${kind}:${label}`;

/** A statement with the few before it in its function, whose numbers explain its own. */
export function leadUpTo({ range, stage }: ProbeSite, sites: ProbeSite[]): SourceRange {
  const earlier = sites
    .filter((site) => site.stage === stage && site.range.file === range.file && site.range.end <= range.start)
    .filter(({ kind }) => kind !== 'input' && kind !== 'output')
    .sort((a, b) => a.range.start - b.range.start);
  const own = earlier.slice(earlier.findLastIndex(({ kind }) => kind === 'return') + 1);
  return spanning(own.slice(-MOST_LEADING_STATEMENTS)[0]?.range ?? range, range);
}

export interface MarkOptions {
  files: Record<string, string>;
  allDigits: boolean;
  clips: ProbeSite[];
  clippedNote: string;
}

/** A number at the end of each line that ran, and a veil over code that did not. */
export function marksOf(readings: Reading[], { files, allDigits, clips, clippedNote }: MarkOptions): CodeMark[] {
  const inCode = readings.filter(
    ({ site }) => site.range.file in files && site.kind !== 'input' && site.kind !== 'output',
  );
  const lineKey = ({ site }: Reading) =>
    `${site.range.file}:${startOfLine(files[site.range.file] ?? '', site.range.start)}`;
  const linesThatRan = new Set(inCode.filter(({ runs }) => runs).map(lineKey));
  const clipped = new Set(clips.map(siteKey));
  return inCode.flatMap((reading): CodeMark[] => {
    const { site, runs, rows } = reading;
    const { range } = site;
    if (!runs)
      return [{ range, kind: linesThatRan.has(lineKey(reading)) ? 'text' : 'line', className: 'inspect-unrun' }];
    const value = (site.kind === 'assignment' ? `${site.label} = ` : '') + valueText(reading, allDigits);
    if (clipped.has(siteKey(site))) {
      return [{ range, kind: 'note', className: 'inspect-note is-clip', note: `${value} ${clippedNote}`.trim() }];
    }
    const colour = colourOf(reading);
    return rows.length
      ? [{ range, kind: 'note', className: 'inspect-note', note: value, swatch: colour && hexOf(colour) }]
      : [];
  });
}

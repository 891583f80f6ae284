import { escapeHtml, highlight, type Span } from '../../compiler/service/highlight';
import type { Term } from '../chapter-data';
import { findTerms, type TermExtent } from '../code-search';
import { diffLines, type DiffLine } from './differences';
import { fail } from './problems';

export interface ListedLine extends DiffLine {
  html: string;
  /** In spaces, less what all lines of the listing share. */
  indent: number;
  /** Lines were left out before this one. */
  afterGap: boolean;
}

export interface Selection {
  from?: string | undefined;
  to?: string | undefined;
  after?: string | undefined;
  block?: string | undefined;
}

const sequence = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, k) => first + k);

function closingLine(lines: string[], first: number): number {
  let depth = 0;
  for (const [index, line] of lines.slice(first).entries()) {
    const code = line.replace(/\/\/.*/, '');
    depth += code.split('{').length - code.split('}').length;
    if (depth <= 0 && code.includes('}')) return first + index;
  }
  return fail('The block never closes.');
}

/** The lines that a quotation names, from 0. With nothing named, the whole text. */
export function selectLines(text: string, { from, to, after, block }: Selection): number[] {
  const lines = text.trimEnd().split('\n');
  const lineOf = (part: string, start: number): number => {
    const found = lines.findIndex((line, index) => index >= start && line.includes(part));
    return found >= 0 ? found : fail(`The code has no "${part}"${start > 0 ? ` from line ${start + 1} on` : ''}.`);
  };
  const opening = block ?? from;
  if (opening === undefined) return sequence(0, lines.length - 1);
  const first = lineOf(opening, after === undefined ? 0 : lineOf(after, 0) + 1);
  if (block !== undefined) return sequence(first, closingLine(lines, first));
  return sequence(first, to === undefined ? first : lineOf(to, first));
}

/** The part of a line between two columns. */
function spansHtml(spans: Span[], start: number, end: number): string {
  let column = 0;
  return spans
    .map(({ text, style }) => {
      const part = escapeHtml(text.slice(Math.max(start - column, 0), Math.max(end - column, 0)));
      column += text.length;
      return part && style ? `<span class="token-${style}">${part}</span>` : part;
    })
    .join('');
}

function lineHtml(spans: Span[], text: string, indent: number, terms: TermExtent[]): string {
  let done = indent;
  let html = '';
  for (const { id, color, start, end } of terms) {
    html += `${spansHtml(spans, done, start)}<span class="term-${color}" data-term="${id}">${escapeHtml(text.slice(start, end))}</span>`;
    done = end;
  }
  return html + spansHtml(spans, done, text.length);
}

function colouredLines(source: string, terms: Record<string, Term>): Pick<ListedLine, 'html' | 'indent'>[] {
  return highlight(source.replaceAll('\t', '    ')).map((spans) => {
    const text = spans.map((span) => span.text).join('');
    const indent = text.length - text.trimStart().length;
    return { html: lineHtml(spans, text, indent, findTerms(text, terms)), indent };
  });
}

/** Takes away the indent that all of these lines share. */
export function outdented(lines: ListedLine[]): ListedLine[] {
  const shared = Math.min(...lines.filter(({ html }) => html).map(({ indent }) => indent));
  return lines.map((line) => ({ ...line, indent: Math.max(line.indent - shared, 0) }));
}

export function listLines(text: string, lines: number[], changed: number[], terms: Record<string, Term>): ListedLine[] {
  const coloured = colouredLines(text, terms);
  return outdented(
    lines.map((line, index) => ({
      ...(coloured[line] ?? { html: '', indent: 0 }),
      line,
      change: changed.includes(line) ? 'added' : 'kept',
      afterGap: index > 0 && lines[index - 1] !== line - 1,
    })),
  );
}

/** The lines that differ, with one line around them. */
export function listDifferences(before: string, after: string, terms: Record<string, Term>): ListedLine[] {
  const [old, current] = [colouredLines(before, terms), colouredLines(after, terms)];
  const all = diffLines(before, after);
  const shown = all.map((_, index) =>
    all.slice(Math.max(index - 1, 0), index + 2).some(({ change }) => change !== 'kept'),
  );
  const first = shown.indexOf(true);
  return outdented(
    all.flatMap((entry, index) => {
      const coloured = (entry.change === 'removed' ? old : current)[entry.line];
      return coloured && shown[index] ? [{ ...entry, ...coloured, afterGap: index > first && !shown[index - 1] }] : [];
    }),
  );
}

const ELEMENTS = { added: 'ins', removed: 'del', kept: 'span' };

/** The inside of a `pre.listing`. */
export function listingHtml(lines: ListedLine[]): string {
  return lines
    .map(({ change, line, indent, html, afterGap }) => {
      const tag = ELEMENTS[change];
      return `<${tag}${afterGap ? ' class="after-gap"' : ''} data-line="${line + 1}" style="--indent:${indent}"><span>${' '.repeat(indent)}${html}\n</span></${tag}>`;
    })
    .join('');
}

import { highlight, type Span } from '../../compiler/service/highlight';
import { element } from '../dom';
import type { CodeMark } from '../store';

/** A mark whose range is in offsets of the shown text. */
export type PlacedMark = Omit<CodeMark, 'range'> & { start: number; end: number };

function pieces(spans: Span[], marks: PlacedMark[]): HTMLElement[] {
  const edges = marks.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b);
  let offset = 0;
  return spans.flatMap(({ text, style }) => {
    const first = offset;
    offset += text.length;
    const cuts = [...new Set([first, ...edges.filter((edge) => edge > first && edge < offset)])];
    return cuts.map((cut, index) => {
      const classes = marks.filter(({ start, end }) => start <= cut && cut < end).map((mark) => mark.className);
      if (style) classes.push(`token-${style}`);
      return element(
        'span',
        { class: classes.join(' ') },
        text.slice(cut - first, (cuts[index + 1] ?? offset) - first),
      );
    });
  });
}

function noteOf({ className, note, swatch }: PlacedMark): HTMLElement {
  const colour = swatch && element('span', { class: 'editor-swatch' }, '\xa0\xa0');
  if (colour) colour.style.background = swatch;
  return element('span', { class: `editor-note ${className}` }, colour, note);
}

function lineOf(spans: Span[], marks: PlacedMark[]): HTMLElement {
  const ofKind = (kind: PlacedMark['kind']): PlacedMark[] => marks.filter((mark) => mark.kind === kind);
  const classes = ['plain-line', ...ofKind('line').map((mark) => mark.className)];
  return element('div', { class: classes.join(' ') }, ...pieces(spans, ofKind('text')), ...ofKind('note').map(noteOf));
}

/** Highlighted, marked lines. Only those that changed are built again. */
export class PlainLines {
  readonly root = element('div', { class: 'plain-lines', 'aria-hidden': 'true' });
  private built = new Map<string, HTMLElement[]>();

  show(text: string, marks: PlacedMark[]): void {
    const built = new Map<string, HTMLElement[]>();
    let next = 0;
    const lines = highlight(text).map((spans) => {
      const first = next;
      next += spans.reduce((length, span) => length + span.text.length, 1);
      const here = marks
        .filter(
          ({ kind, start, end }) => (kind === 'note' ? end - 1 : start) < next && Math.max(start, end - 1) >= first,
        )
        .map((mark) => ({ ...mark, start: mark.start - first, end: mark.end - first }));
      const key = JSON.stringify([spans, here]);
      const line = this.built.get(key)?.shift() ?? lineOf(spans, here);
      built.set(key, built.get(key) ?? []);
      built.get(key)?.push(line);
      return line;
    });
    for (const unused of [...this.built.values()].flat()) unused.remove();
    this.built = built;

    let following = this.root.firstElementChild;
    for (const line of lines) {
      if (line === following) following = line.nextElementSibling;
      else this.root.insertBefore(line, following);
    }
  }
}

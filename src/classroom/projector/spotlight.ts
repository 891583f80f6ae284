import { lineAndColumn, type SourceRange } from '../../compiler/source';
import { mainText } from '../../course/chapter-data';
import type { Sketch } from '../../sketch/schema';
import { all, find, setPressed } from '../../workbench/dom';
import type { Store } from '../../workbench/store';

/** From its first word to its end. Lines count from 1. */
export function rangeOfLine(sketch: Sketch, line: number): SourceRange {
  const lines = mainText(sketch).split('\n');
  const text = lines[line - 1] ?? '';
  const end = lines.slice(0, line).join('\n').length;
  return { file: sketch.main, start: end - text.trimStart().length, end };
}

const lineOf = ({ dataset }: HTMLElement): number => Number(dataset.line);

/** Dims all but some lines, in the excerpt and in the editor. */
export class Spotlight {
  private lines: number[] = [];

  constructor(
    private readonly store: Store,
    private readonly excerpt: HTMLElement,
    private readonly isEditing: () => boolean,
  ) {
    excerpt.addEventListener('click', ({ target, shiftKey }) => {
      const row = target instanceof Element && target.closest<HTMLElement>('[data-line]');
      if (!row) return this.clear();
      const others = this.lines.filter((line) => line !== lineOf(row));
      this.set(others.length < this.lines.length ? others : [...(shiftKey ? others : []), lineOf(row)]);
    });
    store.subscribe(({ selection }, before, cause) => {
      if (cause === 'load' || cause === 'reset') this.clear();
      else if (selection !== before.selection && cause === 'editor' && this.lines.length > 0) this.followSelection();
    });
  }

  get firstLine(): number | undefined {
    return this.lines[0];
  }

  /** In the excerpt, moves on to the next group of lines, and goes out after the last. In the editor, goes on or off. */
  advance(): void {
    if (this.isEditing()) return this.lines.length > 0 ? this.clear() : this.followSelection();
    const rows = all('[data-line]', this.excerpt);
    const rest = rows.slice(rows.findLastIndex((row) => this.lines.includes(lineOf(row))) + 1);
    const isOneGroup = !this.excerpt.querySelector('.after-gap');
    const end = rest.findIndex((row, index) => index > 0 && (isOneGroup || row.matches('.after-gap')));
    const group = end < 0 ? rest : rest.slice(0, end);
    this.set(group.map(lineOf));
    for (const row of group.toReversed()) row.scrollIntoView({ block: 'nearest' });
  }

  clear(): void {
    if (this.lines.length > 0) this.set([]);
  }

  /** Marks the excerpt's rows. */
  show(): void {
    const isOn = this.lines.length > 0;
    for (const row of all('[data-line]', this.excerpt))
      row.classList.toggle('spotlit', this.lines.includes(lineOf(row)));
    find(document, '.chapter').toggleAttribute('data-spotlight', isOn);
    setPressed(find(document, '[data-command=spotlight]'), isOn);
  }

  private followSelection(): void {
    const { sketch, selection } = this.store.state;
    if (selection?.file !== sketch.main) return this.set([]);
    const lineAt = (offset: number) => lineAndColumn(mainText(sketch), offset).line;
    const [first, last] = [lineAt(selection.start), lineAt(Math.max(selection.start, selection.end - 1))];
    // A caret put down inside the light leaves it as it is.
    if (selection.start === selection.end && this.lines.includes(first)) return;
    this.set(Array.from({ length: last - first + 1 }, (_, index) => first + index));
  }

  private set(lines: number[]): void {
    const { store } = this;
    this.lines = lines;
    store.setMarks(
      'spotlight',
      lines.map((line) => ({ range: rangeOfLine(store.state.sketch, line), kind: 'line', className: 'spotlit' })),
    );
    this.show();
  }
}

import { lineEndOf } from '../../compiler/service/lines';
import { changedStretch } from '../../compiler/source';

/** Keeps a CR at the end of one part and an LF at the start of the next as two line ends. */
const join = (first: string, second: string): string =>
  first.endsWith('\r') && second.startsWith('\n') ? `${first}\n${second}` : first + second;

/** A file's text as it is, beside what an editor shows of it: no byte order mark, and LF for every line end. */
export class ExactText {
  readonly shown: string;
  /** Where in `text` the characters lie that are not shown. */
  private readonly hidden: number[];

  constructor(
    readonly text: string,
    private readonly bomLength = text.search(/[^\ufeff]|$/),
  ) {
    this.shown = text.slice(bomLength).replace(/\r\n?/g, '\n');
    this.hidden = [...text.matchAll(/\r\n/g)].map((match) => match.index);
  }

  toShown(offset: number): number {
    return Math.max(0, offset - this.bomLength - this.countHidden((at) => at < offset));
  }

  toExact(offset: number): number {
    return offset + this.bomLength + this.countHidden((at, index) => at - index - this.bomLength < offset);
  }

  /** The file after the shown text was edited. New lines end as its first line does; the others stay as they were. */
  edited(shown: string): ExactText {
    const { start, oldEnd, newEnd } = changedStretch(this.shown, shown);
    const lineEnd = lineEndOf(this.text);
    const head = join(this.text.slice(0, this.toExact(start)), shown.slice(start, newEnd).replaceAll('\n', lineEnd));
    return new ExactText(join(head, this.text.slice(this.toExact(oldEnd))), this.bomLength);
  }

  private countHidden(isBefore: (at: number, index: number) => boolean): number {
    let low = 0;
    let high = this.hidden.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isBefore(this.hidden[middle] ?? 0, middle)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

// Questions that are asked of tokens rather than of the tree, because they must be answered in half-typed code.
import { tokenize } from '../hlsl/lexer';
import type { Token } from '../hlsl/token';
import { wholeOf, type SourceFile, type SourceRange } from '../source';
import { startOfLine } from './lines';

/** ShaderLab's words, strings and comments are close enough to HLSL's for one lexer to read the whole file. */
export const tokensOf = (file: SourceFile): readonly Token[] => tokenize(wholeOf(file));

export const keyOfRange = ({ file, start, end }: SourceRange): string => `${start}:${end}:${file}`;

/** A position among a file's tokens. */
export class Caret {
  readonly tokens: readonly Token[];
  readonly at: SourceRange;
  /** The word or string that the position touches, if there is one. */
  readonly word: Token | undefined;
  /** The index of that word, or else of the first token that ends after the position. */
  readonly index: number;

  constructor(
    readonly file: SourceFile,
    offset: number,
  ) {
    this.tokens = tokensOf(file);
    this.at = { file: file.path, start: offset, end: offset };
    const found = this.tokens.findIndex(({ end }) => end > offset);
    const next = found < 0 ? this.tokens.length : found;
    const isWord = (token: Token | undefined) =>
      !!token && token.start <= offset && offset <= token.end && (token.kind === 'name' || token.kind === 'number');
    this.index = !isWord(this.tokens[next]) && isWord(this.tokens[next - 1]) ? next - 1 : next;
    const token = this.tokens[this.index];
    this.word = isWord(token) || (token?.kind === 'string' && token.start < offset) ? token : undefined;
  }

  /** The token that starts at the position or lies around it, or else the word that ends there. */
  get token(): Token | undefined {
    const under = this.tokens.find(({ start, end }) => start <= this.at.start && this.at.start < end);
    return under ?? this.word;
  }

  get inComment(): boolean {
    const next = this.tokens[this.index];
    if (next && next.start < this.at.start) return next.text.startsWith('/*');
    const gap = this.file.text.slice(this.before()?.end ?? 0, this.at.start);
    return /\/[/*]/.test(gap.replace(/\/\/.*[\r\n]|\/\*[^]*?\*\//g, ''));
  }

  /** Counts back from the word or the position. */
  before(count = 1): Token | undefined {
    return this.tokens[this.index - count];
  }

  /** The tokens of this line that come before the word or the position. */
  lineBefore(): Token[] {
    const lineStart = startOfLine(this.file.text, this.at.start);
    const first = this.tokens.findLastIndex(({ start }) => start < lineStart) + 1;
    return this.tokens.slice(first, this.index);
  }
}

import type { Log } from '../../diagnostics';
import type { MessageCode } from '../../messages/catalogue';
import { spanning, type SourceRange, type TextEdit } from '../../source';
import { RESERVED } from '../keywords';
import { tokenizeText } from '../lexer';
import { HLSL_LIMITS, LimitReached } from '../limits';
import type { Token } from '../token';

/** Where the parser lost its way. What the checker finds there would only repeat the mistake. */
export interface Damage {
  ranges: SourceRange[];
  /** Any of them may have been meant as a declaration. */
  names: Set<string>;
  /** It reaches beyond single statements. */
  wide: boolean;
}

const NOWHERE: Token = {
  kind: 'end',
  text: '',
  file: '',
  start: 0,
  end: 0,
  startsLine: true,
  afterSpace: true,
  library: true,
};

export class Cursor {
  /** An error has been reported, and no other will be until `recover`. */
  lost = false;
  position = 0;
  readonly endsInComment: boolean;
  private depth = 0;
  private readonly tokens: readonly Token[];
  private readonly end: Token;

  constructor(
    tokens: readonly Token[],
    readonly log: Log,
    readonly damage: Damage = { ranges: [], names: new Set(), wide: false },
  ) {
    this.tokens = tokens.some(({ kind }) => kind === 'invalid') ? this.mend(tokens) : tokens;
    this.endsInComment = tokens.at(-1)?.text.startsWith('/*') ?? false;
    this.end = { ...(tokens.at(-1) ?? NOWHERE), kind: 'end', text: '', startsLine: true };
  }

  peek(ahead = 0): Token {
    return this.tokens[this.position + ahead] ?? this.end;
  }

  get atEnd(): boolean {
    return this.position >= this.tokens.length;
  }

  at(text: string): boolean {
    return this.peek().text === text;
  }

  next(): Token {
    const token = this.peek();
    if (!this.atEnd) this.position++;
    return token;
  }

  accept(text: string): boolean {
    const found = this.at(text);
    if (found) this.position++;
    return found;
  }

  /** A token that is missing is blamed on the one before it. */
  expect(text: string): void {
    if (this.accept(text) || this.lost) return;
    const previous = this.peek(-1);
    const insertion = [{ file: previous.file, start: previous.end, end: previous.end, text }];
    if (text === ';' && (this.peek().startsLine || this.at('}')))
      this.log.error(previous, 'missing-semicolon', [], insertion);
    else if (this.peek().startsLine || this.at(';') || this.at('{'))
      this.fail('missing-token', [text, previous.text], previous);
    else this.fail('expected-token', [text, this.peek().text]);
  }

  /** Without a name, gives an empty one. */
  expectName(): Token {
    const token = this.peek();
    if (token.kind === 'name' && !(RESERVED.has(token.text) && token.startsLine)) {
      if (RESERVED.has(token.text)) this.fail('reserved-word', [token.text]);
      return this.next();
    }
    const previous = this.peek(-1);
    this.fail('expected-name', [previous.text], previous);
    return { ...previous, kind: 'name', text: '', start: previous.end };
  }

  fail(code: MessageCode, args: string[] = [], at: SourceRange = this.peek(), fix?: TextEdit[]): void {
    if (!this.lost) this.log.error(at, code, args, fix);
    this.lost = true;
  }

  /** After an error in what began at `from`, skips to where the next statement or declaration is likely to start. */
  recover(from: number, canResume: () => boolean): void {
    if (!this.lost) return;
    if (this.position === from) this.next();
    while (!this.atEnd && !canResume()) this.next();
    const skipped = this.tokens.slice(from, this.position);
    for (const { text } of skipped) this.damage.names.add(text);
    if (skipped[0]) this.damage.ranges.push(this.since(skipped[0]));
    this.lost = this.atEnd;
  }

  /** Passes over a bracketed group, if one starts here. */
  skipGroup(open: string, close: string): boolean {
    if (!this.accept(open)) return false;
    for (let depth = 1; depth > 0 && !this.atEnd; this.next()) depth += this.at(open) ? 1 : this.at(close) ? -1 : 0;
    return true;
  }

  since(first: SourceRange): SourceRange {
    return spanning(first, this.peek(-1));
  }

  /** Goes one level into the tree. `nested` undoes it. */
  deepen(): void {
    if (++this.depth <= HLSL_LIMITS.nesting) return;
    this.log.error(this.peek(), 'nested-too-deeply', [String(HLSL_LIMITS.nesting)]);
    throw new LimitReached();
  }

  nested<Result>(parse: (cursor: Cursor) => Result): Result {
    const { depth } = this;
    this.deepen();
    const result = parse(this);
    this.depth = depth;
    return result;
  }

  /** Reports characters that HLSL lacks. One that has a plain twin, as full-width punctuation does, is read as that. */
  private mend(tokens: readonly Token[]): Token[] {
    return tokens.flatMap((token, k) => {
      if (token.kind !== 'invalid') return token;
      const { file, start, end, text } = token;
      const [twin, more] = tokenizeText(text.normalize('NFKC').replace('。', '.').replace(/[−–]/, '-'));
      if (twin?.kind === 'punctuation' && !more) {
        this.log.error(token, 'lookalike-character', [text, twin.text], [{ file, start, end, text: twin.text }]);
        return { ...token, kind: twin.kind, text: twin.text };
      }
      this.damage.wide = true;
      const codePoint = (text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
      if (text.startsWith('/*')) this.log.error({ file, start, end: start + 2 }, 'unclosed-block-comment');
      else if (tokens[k - 1]?.kind !== 'invalid') this.log.error(token, 'stray-character', [text, codePoint]);
      return [];
    });
  }
}

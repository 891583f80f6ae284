import type { SourceRange } from '../source';

export type TokenKind = 'name' | 'number' | 'string' | 'punctuation' | 'invalid' | 'end';

/** A token from a macro's body has the range of the macro's use. */
export interface Token extends SourceRange {
  kind: TokenKind;
  text: string;
  startsLine: boolean;
  afterSpace: boolean;
  /** Written in our library, not by the reader. */
  library: boolean;
  /** For a token from a macro's body, where it is written there. */
  spelling?: SourceRange;
}

/** A run of whole declarations. A library's run is the same object from one compile to the next. */
export interface Segment {
  tokens: Token[];
  library: boolean;
}

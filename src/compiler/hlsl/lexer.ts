import type { SourceBlock, SourceFile } from '../source';
import type { Token, TokenKind } from './token';

// The groups follow the order of KINDS. The spaces include those that come along when code is copied from a page.
const PIECE = new RegExp(
  [
    /([\r\n])/,
    /((?:[^\S\r\n]|[\u200b-\u200d\u2060])+|\\[ \t]*(?:\r\n?|\n)|\/\/(?:[^\r\n\\]+|\\(?:\r\n?|\n)?)*|\/\*[^]*?\*\/)/,
    /([A-Za-z_]\w*)/,
    // The dot in `1.xxx` starts a swizzle.
    /((?:\d+(?:\.(?![xyzwrgba]{1,4}\b)\d*)?|\.\d+)(?:[eE][+-]\d)?\w*)/,
    /("[^"\r\n]*")/,
    /((?:<<|>>|[-+*/%&|^<>=!])=|<<|>>|\+\+|--|&&|\|\||##|::|\.\.\.|\/(?!\*)|[-+*%&|^<>=!~?:;,.#()[\]{}])/,
    /(\/\*[^]*|[^])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
);
const KINDS = ['line', 'space', 'name', 'number', 'string', 'punctuation', 'invalid'] as const;

const cache = new WeakMap<SourceFile, Map<string, Token[]>>();

/** Without comments, and without an end token. A comment that never closes is one invalid token. */
export function tokenize(block: SourceBlock): readonly Token[] {
  const blocks = cache.get(block.file) ?? new Map<string, Token[]>();
  const key = `${block.start}:${block.end}`;
  const tokens = blocks.get(key) ?? scan(block);
  cache.set(block.file, blocks.set(key, tokens));
  return tokens;
}

/** Tokens for text that lies in no file. */
export function tokenizeText(text: string): Token[] {
  return scan({ file: { path: '', text, library: true }, start: 0, end: text.length });
}

function scan({ file, start: offset, end }: SourceBlock): Token[] {
  const source = file.text.slice(offset, end);
  const tokens: Token[] = [];
  let startsLine = true;
  let afterSpace = false;
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(source); match; match = PIECE.exec(source)) {
    const text = match[0];
    const kind: TokenKind | 'line' | 'space' = KINDS[match.indexOf(text, 1) - 1] ?? 'invalid';
    if (kind === 'line' || kind === 'space') {
      startsLine ||= kind === 'line';
      afterSpace = true;
      continue;
    }
    const start = offset + match.index;
    const { path, library } = file;
    tokens.push({
      kind,
      text,
      file: path,
      start,
      end: start + text.length,
      startsLine,
      afterSpace,
      library,
      spelling: undefined,
    });
    startsLine = afterSpace = false;
  }
  return tokens;
}

import { Recent } from '../recent';
import { changedStretch, wholeOf, type SourceBlock, type SourceFile } from '../source';
import type { Token, TokenKind } from './token';

/** The first that matches wins. The spaces include those that come along when code is copied from a page. */
const PIECES: { kind: TokenKind | 'line' | 'space'; pattern: RegExp }[] = [
  {
    kind: 'space',
    pattern:
      /(?:[^\S\r\n]|[\u200b-\u200d\u2060])+|\\[ \t]*(?:\r\n?|\n)|\/\/(?:[^\r\n\\]+|\\(?:\r\n?|\n)?)*|\/\*[^]*?\*\//y,
  },
  { kind: 'name', pattern: /[A-Za-z_]\w*/y },
  {
    kind: 'punctuation',
    pattern:
      /(?:<<|>>|[-+*/%&|^<>=!])=|<<|>>|\+\+|--|&&|\|\||##|::|\.\.\.|\.(?!\d)|\/(?!\*)|[-+*%&|^<>=!~?:;,#()[\]{}]/y,
  },
  { kind: 'line', pattern: /[\r\n]/y },
  // The dot in `1.xxx` starts a swizzle.
  { kind: 'number', pattern: /(?:\d+(?:\.(?![xyzwrgba]{1,4}\b)\d*)?|\.\d+)(?:[eE][+-]\d)?\w*/y },
  { kind: 'string', pattern: /"[^"\r\n]*"/y },
  { kind: 'invalid', pattern: /\/\*[^]*|[^]/uy },
];

/** A file's blocks, by where each starts. */
type Scans = Map<number, { text: string; tokens: Token[] }>;

const scansOfFiles = new WeakMap<SourceFile, { own: Scans; beforeEdit: Scans | undefined }>();
const latestScans = new Recent<Scans>(32);

/** Without comments, and without an end token. A comment that never closes is one invalid token. */
export function tokenize(block: SourceBlock): readonly Token[] {
  const { file, start, end } = block;
  let scans = scansOfFiles.get(file);
  if (!scans) {
    scans = { own: new Map(), beforeEdit: file.library ? undefined : latestScans.get(file.path) };
    scansOfFiles.set(file, scans);
    if (!file.library) latestScans.set(file.path, scans.own);
  }
  const known = scans.own.get(start);
  if (known?.text.length === end - start) return known.tokens;

  // Nothing that decides a token lies past its line, so the lines above an edit keep their tokens.
  const text = file.text.slice(start, end);
  const earlier = scans.beforeEdit?.get(start) ?? { text: '', tokens: [] };
  const edit = start + changedStretch(earlier.text, text).start;
  const line = earlier.tokens.findLastIndex((token) => token.startsLine && token.start <= edit);
  const resumed = line > 0 ? earlier.tokens[line] : undefined;
  const tokens = resumed ? scan({ file, start: resumed.start, end }, earlier.tokens.slice(0, line)) : scan(block);
  scans.own.set(start, { text, tokens });
  return tokens;
}

/** Tokens for text that lies in no file. */
export function tokenizeText(text: string): Token[] {
  return scan(wholeOf({ path: '', text, library: true }));
}

/** Goes on from the tokens of the lines above, if there are any. */
function scan({ file, start: offset, end }: SourceBlock, tokens: Token[] = []): Token[] {
  const source = file.text.slice(offset, end);
  let startsLine = true;
  let afterSpace = tokens.length > 0;
  const { path, library } = file;
  let at = 0;
  // Unlike `exec`, `test` allocates nothing.
  const matchesHere = ({ pattern }: { pattern: RegExp }) => {
    pattern.lastIndex = at;
    return pattern.test(source);
  };
  for (let piece; (piece = PIECES.find(matchesHere)); at = piece.pattern.lastIndex) {
    const { kind, pattern } = piece;
    if (kind === 'line' || kind === 'space') {
      startsLine ||= kind === 'line';
      afterSpace = true;
      continue;
    }
    tokens.push({
      kind,
      text: source.slice(at, pattern.lastIndex),
      file: path,
      start: offset + at,
      end: offset + pattern.lastIndex,
      startsLine,
      afterSpace,
      library,
      spelling: undefined,
    });
    startsLine = afterSpace = false;
  }
  return tokens;
}

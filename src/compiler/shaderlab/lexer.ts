import type { Log } from '../diagnostics';
import type { SourceFile, SourceRange } from '../source';
import { CODE_START } from './code-keywords';
import type { CodeBlock } from './tree';

export interface LabToken extends SourceRange {
  /** `brackets` is all of `[_Cull]` or `[Header(Any text)]`. */
  kind: 'name' | 'number' | 'string' | 'brackets' | 'punctuation' | 'code' | 'invalid' | 'end';
  /** Without quotes or brackets. */
  text: string;
  startsLine: boolean;
  code?: CodeBlock;
}

const TOKEN = new RegExp(
  [
    String.raw`([\s\u200b-\u200d\u2060]+|//[^\r\n]*|#(?:warning|line|LINE)\b[^\r\n]*)`,
    String.raw`(/\*[^]*?(?:\*/|$))`,
    String.raw`((?:[-+] ?)?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?(?![\w.]))`,
    String.raw`([-+]?[\w.]+)`,
    String.raw`("[^"\r\n]*"?)`,
    String.raw`(\[[^[\]\r\n]*\])`,
    String.raw`([{}(),=])`,
    '[^]',
  ].join('|'),
  'uy',
);
const CODE_MARKS = /\/\/[^\r\n]*|\/\*|[{}]|\b(?:END(?:CG|HLSL|GLSL)|(?:CG|HLSL|GLSL)(?:PROGRAM|INCLUDE))\b/g;

/** Where code ends, and where its closing keyword does. Without one, it ends at the first brace that it did not open. */
function findCodeEnd(text: string, start: number, lastCommentEnd: number): { end: number; after: number } {
  let depth = 0;
  let strayBrace: number | undefined;
  CODE_MARKS.lastIndex = start;
  for (let match; (match = CODE_MARKS.exec(text));) {
    const [mark] = match;
    if (mark === '{') depth++;
    else if (mark === '}') strayBrace ??= --depth < 0 ? match.index : undefined;
    else if (mark.startsWith('END')) return { end: match.index, after: CODE_MARKS.lastIndex };
    else if (mark === '/*' && lastCommentEnd > match.index + 1)
      CODE_MARKS.lastIndex = text.indexOf('*/', match.index + 2) + 2;
    else if (!mark.startsWith('/')) return { end: strayBrace ?? match.index, after: strayBrace ?? match.index };
  }
  return { end: strayBrace ?? text.length, after: strayBrace ?? text.length };
}

function readCode(file: SourceFile, keyword: LabToken, lastCommentEnd: number, log: Log): CodeBlock {
  const language = keyword.text.replace(CODE_START, '$1') as CodeBlock['language'];
  const { end, after } = findCodeEnd(file.text, keyword.end, lastCommentEnd);
  if (end === after) log.error(keyword, 'lab-code-not-closed', [keyword.text, `END${language}`]);
  return {
    kind: keyword.text.endsWith('PROGRAM') ? 'program' : 'include',
    language,
    keyword: { file: file.path, start: keyword.start, end: keyword.end },
    range: { file: file.path, start: keyword.start, end: after },
    code: { file, start: keyword.end, end },
  };
}

/** The last token is always `end`. */
export function tokenizeShaderLab(file: SourceFile, log: Log): LabToken[] {
  const { path, text } = file;
  const tokens: LabToken[] = [];
  const lastCommentEnd = text.lastIndexOf('*/');
  let startsLine = true;
  for (let start = 0; start < text.length;) {
    TOKEN.lastIndex = start;
    const [whole = '', space, comment, number, name, string, brackets, punctuation] = TOKEN.exec(text) ?? [];
    const token: LabToken = { file: path, start, end: start + whole.length, kind: 'invalid', text: whole, startsLine };
    start = token.end;
    if (comment && !comment.slice(2).endsWith('*/'))
      log.error({ ...token, end: token.start + 2 }, 'lab-comment-not-closed');
    if (space ?? comment) {
      startsLine ||= /[\r\n]/.test(whole);
      continue;
    }

    if (number) Object.assign(token, { kind: 'number', text: whole.replace(' ', '') });
    else if (punctuation) token.kind = 'punctuation';
    else if (brackets) Object.assign(token, { kind: 'brackets', text: whole.slice(1, -1).trim() });
    else if (string) {
      if (whole.length < 2 || !whole.endsWith('"')) log.error(token, 'lab-string-not-closed');
      Object.assign(token, { kind: 'string', text: whole.replaceAll('"', '') });
    } else if (name && CODE_START.test(name)) {
      const code = readCode(file, token, lastCommentEnd, log);
      Object.assign(token, { kind: 'code', code });
      start = code.range.end;
    } else if (name) token.kind = 'name';
    tokens.push(token);
    startsLine = false;
  }
  const end = tokens.at(-1)?.end ?? 0;
  tokens.push({ file: path, start: end, end, kind: 'end', text: '', startsLine: true });
  return tokens;
}

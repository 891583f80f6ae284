// Colours ShaderLab and HLSL a line at a time. Monaco, the phone editor and the pages all use this one scanner.
import { CODE_END, CODE_START } from '../shaderlab/code-keywords';

export const TOKEN_STYLES = ['comment', 'string', 'number', 'keyword', 'type', 'function'] as const;
type TokenStyle = (typeof TOKEN_STYLES)[number];

export interface Span {
  text: string;
  style?: TokenStyle;
}

/** What one line leaves open for the next. Outside a program HLSL is still coloured, so an excerpt needs no context. */
export interface LineState {
  inComment: boolean;
  inProgram: boolean;
}

export const FIRST_LINE: LineState = { inComment: false, inProgram: false };

export const HLSL_KEYWORDS = `break case cbuffer centroid const continue default discard do else false for if in inline
  inout nointerpolation noperspective out return static struct switch true typedef uniform while`.split(/\s+/);

const SHADERLAB_KEYWORDS = `Shader Properties Category SubShader Pass GrabPass UsePass Tags Name LOD Fallback FallBack
  CustomEditor Cull ZWrite ZTest ZClip Blend BlendOp ColorMask AlphaToMask Offset Conservative Lighting Fog Stencil Ref
  ReadMask WriteMask Comp Fail ZFail CompFront PassFront FailFront ZFailFront CompBack PassBack FailBack ZFailBack`;

const KEYWORDS = new Set(HLSL_KEYWORDS);
const COMMANDS = new Set(SHADERLAB_KEYWORDS.toLowerCase().split(/\s+/));
const HLSL_TYPE =
  /^((bool|u?int|fixed|half|float|real|double)([1-4](x[1-4])?)?|void|sampler([123]D|CUBE)?\w*|SamplerState|Texture([23]D|Cube)(Array)?)$/;
const PROPERTY_TYPE = /^(2D|2DArray|3D|Cube|Color|Vector|Range|Float|Int|Integer)$/i;
const SEMANTIC = /^(SV_\w+|(POSITION|NORMAL|TANGENT|COLOR|TEXCOORD|VFACE|VPOS|DEPTH)\d*)$/i;

const TOKEN = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*.*?(?:\*/|$))`,
    String.raw`(?<string>"[^"]*"?)`,
    String.raw`(?<keyword>#\s*\w+)`,
    String.raw`(?<number>(?:0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[fhul]?(?!\w))`,
    String.raw`(?<name>\w+)`,
  ].join('|'),
  'gis',
);

function styleOfName(name: string, before: string, after: string, inProgram: boolean): TokenStyle | undefined {
  if (before === '.') return after === '(' ? 'function' : undefined;
  if (KEYWORDS.has(name) || CODE_START.test(name) || CODE_END.test(name)) return 'keyword';
  if (HLSL_TYPE.test(name)) return 'type';
  if (before === ':' && SEMANTIC.test(name) && /^[A-Z]/.test(name)) return 'type';
  if (name.startsWith('_')) return undefined;
  if (!inProgram && /^[A-Z\d]/.test(name)) {
    if (before === ',' && PROPERTY_TYPE.test(name)) return 'type';
    if (COMMANDS.has(name.toLowerCase())) return 'keyword';
  }
  return after === '(' ? 'function' : undefined;
}

/** The nearest character that is not a space, going one way from an index. */
function neighbour(line: string, index: number, direction: 1 | -1): string {
  while (line[index] === ' ' || line[index] === '\t') index += direction;
  return line[index] ?? '';
}

/** The spans cover the whole line. */
export function highlightLine(line: string, state: LineState): { spans: Span[]; state: LineState } {
  let { inComment, inProgram } = state;
  const spans: Span[] = [];
  let done = 0;
  const add = (end: number, style?: TokenStyle): void => {
    if (end > done) spans.push({ text: line.slice(done, end), ...(style && { style }) });
    done = end;
  };

  if (inComment) {
    const close = line.indexOf('*/');
    inComment = close < 0;
    add(inComment ? line.length : close + 2, 'comment');
  }
  TOKEN.lastIndex = done;
  for (let match; (match = TOKEN.exec(line));) {
    const { comment, name } = match.groups ?? {};
    const end = TOKEN.lastIndex;
    const style = name
      ? styleOfName(name, neighbour(line, match.index - 1, -1), neighbour(line, end, 1), inProgram)
      : TOKEN_STYLES.find((candidate) => match.groups?.[candidate]);
    if (comment?.startsWith('/*')) inComment = comment.length < 4 || !comment.endsWith('*/');
    if (name) inProgram = inProgram ? !CODE_END.test(name) : CODE_START.test(name);
    if (!style) continue;
    add(match.index);
    add(end, style);
  }
  add(line.length);
  return { spans, state: { inComment, inProgram } };
}

/** One list of spans for each line. */
export function highlight(text: string): Span[][] {
  let state = FIRST_LINE;
  return text.split(/\r\n|\r|\n/).map((line) => {
    const result = highlightLine(line, state);
    state = result.state;
    return result.spans;
  });
}

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** One string of HTML for each line, with classes such as `token-keyword`. */
export function highlightHtml(text: string): string[] {
  const toHtml = ({ text, style }: Span): string => {
    const escaped = escapeHtml(text);
    return style ? `<span class="token-${style}">${escaped}</span>` : escaped;
  };
  return highlight(text).map((spans) => spans.map(toHtml).join(''));
}

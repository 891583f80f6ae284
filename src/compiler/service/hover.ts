import type { Macro } from '../hlsl/analysis';
import { INTRINSICS } from '../hlsl/intrinsics';
import type { Token } from '../hlsl/token';
import type { Expression } from '../hlsl/tree';
import { componentCount } from '../hlsl/types';
import type { TreeNode } from '../hlsl/walk';
import { contains, rangeOf, type SourceRange } from '../source';
import { explainValue, type Meaning } from './glossary';
import { commandBefore, findCommand, findTag, isAtPropertyType, surroundingsOf, unquoted } from './surroundings';
import { isCode, propertyNamed } from './project';
import type { Query } from './query';
import {
  declarationOf,
  expressionsNear,
  isUnitysField,
  macroAt,
  macroHead,
  symbolAt,
  type CodeSymbol,
} from './symbols';
import { startOfLine } from './lines';

export interface Hover {
  range: SourceRange;
  /** A declaration, a type or a command's form. */
  code: string;
  /** Paragraphs of plain text, with code between backticks. */
  notes: string[];
  link?: string;
  /** The value here that can be painted. */
  paint?: SourceRange;
}

const LONGEST_QUOTE = 60;

function explained(range: SourceRange, meaning: Meaning | undefined, value?: string): Hover | undefined {
  if (!meaning) return undefined;
  const aboutValue = value && explainValue(meaning, value);
  const notes = aboutValue ? [`\`${value}\` – ${aboutValue}`, meaning.text] : [meaning.text];
  return { range: rangeOf(range), code: meaning.use, notes, link: meaning.link };
}

function hoverProperty({ project, caret, words }: Query, token: Token): Hover | undefined {
  const declaration = propertyNamed(project, token.text);
  if (!declaration) return undefined;
  const code = caret.file.text.slice(declaration.range.start, declaration.range.end).replace(/\s+/g, ' ');
  return { range: rangeOf(token), code, notes: [words.property] };
}

function hoverShaderLab(query: Query, token: Token): Hover | undefined {
  const { project, caret, glossary } = query;
  const { scope, block } = surroundingsOf(project, caret);
  if (block === 'Properties') {
    if (isAtPropertyType(caret)) return explained(token, glossary.find('property-type', token.text));
    if (caret.before()?.text === '[') return explained(token, glossary.find('attribute', token.text));
    return hoverProperty(query, token);
  }
  if (block === 'Tags' && token.kind === 'string') {
    if (caret.before()?.text !== '=') return explained(token, findTag(glossary, unquoted(token)));
    return explained(token, findTag(glossary, unquoted(caret.before(2))), unquoted(token).replace(/[+-]\d+$/, ''));
  }
  if (caret.before()?.text === '[') return hoverProperty(query, token);
  if (token.kind !== 'name') return undefined;
  const command = commandBefore(caret, scope);
  return (
    explained(token, findCommand(glossary, token.text, scope)) ??
    (command && explained(token, findCommand(glossary, command.name, scope), token.text))
  );
}

/** The `//` lines just above a declaration. */
function commentAbove({ project }: Query, { file, start }: SourceRange): string {
  const text = project.file(file)?.text ?? '';
  const above = text
    .slice(Math.max(0, start - 600), startOfLine(text, start))
    .split(/\r\n|\r|\n/)
    .slice(0, -1);
  const lines = above.slice(above.findLastIndex((line) => !line.trim().startsWith('//')) + 1);
  return lines.map((line) => line.replace(/^\s*\/+/, '').trim()).join(' ');
}

function noteOnUniform({ project, words }: Query, name: string): string | undefined {
  if (propertyNamed(project, name)) return words.fromProperty;
  const [, texture = '', suffix] = /^(\w+)_(ST|TexelSize)$/.exec(name) ?? [];
  if (!propertyNamed(project, texture)) return undefined;
  return suffix === 'ST' ? words.tiling(texture) : words.texelSize(texture);
}

function hoverSymbol(query: Query, token: Token, symbol: CodeSymbol): Hover {
  const isUniform = symbol.kind === 'variable' && symbol.storage === 'uniform';
  const isUnitys = symbol.kind === 'field' ? isUnitysField(query.project, symbol) : symbol.library || isUniform;
  const meaning = isUnitys
    ? query.glossary.find('hlsl', symbol.kind === 'field' ? `.${symbol.name}` : symbol.name)
    : undefined;
  const isParameter = symbol.kind === 'variable' && symbol.storage === 'parameter';
  const note = meaning?.text ?? (isUniform ? noteOnUniform(query, symbol.name) : undefined);
  const notes = [note ?? (isParameter ? '' : commentAbove(query, symbol.range))].filter(Boolean);
  const paintable = symbol.kind === 'variable' && !isUniform && symbol.type.kind === 'numeric';
  const range = rangeOf(token);
  return { range, code: declarationOf(symbol), notes, link: meaning?.link, paint: paintable ? range : undefined };
}

function hoverMacro(query: Query, token: Token, macro: Macro): Hover {
  const body = macro.body.map(({ text, afterSpace }) => (afterSpace ? ` ${text}` : text)).join('');
  const code = `#define ${macroHead(macro)} ${body.trim()}`;
  const notes = [commentAbove(query, macro.range)].filter(Boolean);
  return explained(token, query.glossary.find('hlsl', macro.name)) ?? { range: rangeOf(token), code, notes };
}

function hoverName(query: Query, token: Token): Hover | undefined {
  const { project, caret, glossary } = query;
  const previous = caret.before()?.text;
  const [hash, directive, pragma] = caret.lineBefore().map(({ text }) => text);
  if (previous === '#') return explained(token, glossary.find('directive', token.text));
  if (hash === '#' && directive === 'pragma' && !pragma) return explained(token, glossary.find('pragma', token.text));

  const macro = macroAt(project, caret);
  const symbol = symbolAt(project, caret);
  if (symbol) return hoverSymbol(query, token, symbol);
  const semantic = previous === ':' ? glossary.find('semantic', token.text) : undefined;
  if (macro && !semantic) return hoverMacro(query, token, macro);
  if (hash === '#' && pragma && directive === 'pragma')
    return explained(token, glossary.find('pragma', pragma), token.text);
  const name = previous === '.' ? `.${token.text}` : token.text;
  return previous === '.' && !INTRINSICS.has(name)
    ? undefined
    : explained(token, semantic ?? glossary.find('hlsl', name));
}

function conversionNotes({ words }: Query, { type }: Expression, parent: TreeNode | undefined): string[] {
  if (parent?.kind !== 'conversion' || parent.explicit) return [];
  const change = componentCount(parent.type) - componentCount(type);
  if (change < 0) return [words.truncated(parent.type.name)];
  return change > 0 ? [words.spread(parent.type.name)] : [];
}

/** The smallest expression around a range. A macro gives many the same range; then the outermost. */
function hoverExpression(query: Query, at: SourceRange): Hover | undefined {
  const { project, caret, words } = query;
  const size = ({ node }: { node: Expression }) => node.range.end - node.range.start;
  const [smallest] = expressionsNear(project, at)
    .filter(({ node }) => contains(node.range, at) && (node.kind !== 'conversion' || node.explicit))
    .sort((a, b) => size(a) - size(b));
  if (!smallest || smallest.node.type.kind === 'error') return undefined;
  const { node, parent } = smallest;
  const text = caret.file.text.slice(node.range.start, node.range.end).replace(/\s+/g, ' ');
  const quoted = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  const range = rangeOf(node.range);
  return {
    range,
    code: node.type.name,
    notes: [words.typeOf(quoted), ...conversionNotes(query, node, parent)],
    paint: node.type.kind === 'numeric' && node.kind !== 'literal' ? range : undefined,
  };
}

/** Explains what is at the caret, or the selection if the caret is inside it. */
export function hover(query: Query, selection?: SourceRange): Hover | undefined {
  const { project, caret, glossary } = query;
  const { token } = caret;
  if (!token || caret.inComment) return undefined;
  if (!isCode(project, token)) return hoverShaderLab(query, token);
  const selects = selection && contains(selection, token) && !contains(token, selection);
  const selected = selects && hoverExpression(query, selection);
  if (selected) return selected;

  const value = hoverExpression(query, token);
  const named = token.kind === 'name' ? hoverName(query, token) : undefined;
  if (!named || !value) return named ?? value;
  // An intrinsic's entry has no types, and this call's result is known.
  const isBare = glossary.find('hlsl', token.text)?.use === named.code && named.code.startsWith(`${token.text}(`);
  const code = isBare ? `${value.code} ${named.code}` : named.code;
  return { ...named, code, notes: [...named.notes, ...value.notes.slice(1)], paint: value.paint };
}

import { INTRINSIC_NAMES } from '../hlsl/intrinsics';
import { BASES, BUILT_IN_TYPES } from '../hlsl/types';
import { propertiesOf } from '../shaderlab/tree';
import { isSameRange, type SourceRange } from '../source';
import { INCLUDE_NAMES } from '../unity/library';
import { completeMembers } from './complete-members';
import { completeShaderLab } from './complete-shaderlab';
import { itemOf, valueItems, type CompletionItem, type CompletionKind } from './completion-item';
import { HLSL_KEYWORDS } from './highlight';
import { isCode, programsAt } from './project';
import type { Query } from './query';
import { declarationOf, macroHead, visibleMacros, visibleSymbols } from './symbols';
import type { Caret } from './tokens';

export interface Completions {
  /** What an item replaces. */
  range: SourceRange;
  /** The likeliest first. */
  items: CompletionItem[];
}

const COMMON_TYPES = [
  ...BASES.toReversed().flatMap((base) => ['', '2', '3', '4'].map((size) => base + size)),
  ...['float2x2', 'float3x3', 'float4x4', 'half3x3', 'void', 'SamplerState'],
  ...[...BUILT_IN_TYPES.values()].filter(({ kind }) => kind === 'texture').map(({ name }) => name),
];

function completeNames({ project, caret, glossary }: Query): CompletionItem[] {
  const known = (label: string, kind: CompletionKind, detail?: string): CompletionItem => {
    const meaning = glossary.find('hlsl', label);
    return { label, kind, detail: detail ?? meaning?.use, text: meaning?.text };
  };
  const symbols = visibleSymbols(project, caret.at).filter(
    ({ range }) => !caret.word || !isSameRange(range, caret.word),
  );
  const item = (symbol: (typeof symbols)[number]): CompletionItem => {
    const { name, kind, library } = symbol;
    const detail = kind === 'type' ? undefined : declarationOf(symbol);
    return library ? known(name, kind, detail) : { label: name, kind, detail };
  };
  const macros = visibleMacros(project, caret.at).map((macro) => known(macro.name, 'macro', macroHead(macro)));
  const library = [...symbols.filter(({ library }) => library).map(item), ...macros];
  return [
    ...symbols.filter(({ library }) => !library).map(item),
    ...COMMON_TYPES.map((name) => known(name, 'type')),
    ...HLSL_KEYWORDS.map((name) => known(name, 'keyword')),
    ...INTRINSIC_NAMES.map((name) => known(name, 'function')),
    ...library.filter(({ text }) => text),
    ...library.filter(({ text }) => !text),
  ];
}

/** After a type comes a new name. At the top of a program it is likely to be a property's. */
function completeNewName({ project, caret }: Query): CompletionItem[] {
  const inFunction = programsAt(project, caret.at).some(({ analysis }) =>
    analysis.globals.some(
      (one) =>
        one.kind === 'function' && one.extent.start < caret.at.start && caret.at.start < one.extent.end && !one.library,
    ),
  );
  if (inFunction) return [];
  return propertiesOf(project.tree).flatMap(({ name, label, type }) =>
    (type === '2d' ? [name, `${name}_ST`, `${name}_TexelSize`] : [name]).map((offered): CompletionItem => ({
      label: offered,
      kind: 'variable',
      detail: label,
    })),
  );
}

function completeDirective(query: Query, [directive, pragma, ...rest]: string[]): CompletionItem[] {
  const { project, caret, glossary } = query;
  if (!directive) return glossary.all('directive').map((meaning) => itemOf(meaning, 'keyword'));
  if (directive === 'include') {
    const quote = (label: string) => (caret.word?.kind === 'string' ? undefined : `"${label}"`);
    const own = project.ownFiles.slice(1).map(({ path }) => path);
    return [...own, ...INCLUDE_NAMES].map((label) => ({ label, kind: 'file', snippet: quote(label) }));
  }
  if (directive !== 'pragma') return directive === 'define' && !pragma ? [] : completeNames(query);
  if (!pragma) return glossary.all('pragma').map((meaning) => itemOf(meaning, 'keyword'));
  const namesFunction = rest.length === 0 ? /^(vertex|fragment|surface)$/.test(pragma) : rest.at(-1) === ':';
  if (!namesFunction) return valueItems(glossary.find('pragma', pragma));
  return programsAt(project, caret.at)
    .flatMap(({ analysis }) => analysis.globals)
    .filter(({ kind, library }) => kind === 'function' && !library)
    .map(({ name }) => ({ label: name, kind: 'function' }));
}

function completeSemantics({ glossary }: Query): CompletionItem[] {
  return glossary.all('semantic').flatMap((meaning) => {
    const suffixes = meaning.name === 'TEXCOORD' ? [...'01234567'] : [''];
    return suffixes.map((suffix) => ({ ...itemOf(meaning, 'value'), label: meaning.name + suffix }));
  });
}

/** A colon that no `?` or `case` in its statement accounts for. */
function isAtSemantic({ tokens, index }: Caret): boolean {
  const cause = tokens.slice(0, index).findLast(({ text }) => /^([;{}?]|case|default)$/.test(text));
  return tokens[index - 1]?.text === ':' && !/^(\?|case|default)$/.test(cause?.text ?? '');
}

function completeCode(query: Query): CompletionItem[] {
  const { project, caret } = query;
  const line = caret.lineBefore().map(({ text }) => text);
  const previous = line.at(-1) ?? '';
  if (line[0] === '#' && previous !== '.') return completeDirective(query, line.slice(1));
  if (caret.word && caret.word.kind !== 'name') return [];
  if (previous === '.') return completeMembers(query);
  if (isAtSemantic(caret)) return completeSemantics(query);
  const isType = visibleSymbols(project, caret.at).some(({ kind, name }) => kind === 'type' && name === previous);
  return isType || BUILT_IN_TYPES.has(previous) || previous === 'struct'
    ? completeNewName(query)
    : completeNames(query);
}

export function complete(query: Query): Completions {
  const { project, caret } = query;
  const { word, at } = caret;
  const quote = word?.kind === 'string' ? 1 : 0;
  const range = word ? { file: at.file, start: word.start + quote, end: word.end - quote } : at;
  if (caret.inComment) return { range, items: [] };
  const offered = new Set<string>();
  const items = isCode(project, at) ? completeCode(query) : completeShaderLab(query);
  return { range, items: items.filter(({ label }) => !offered.has(label) && offered.add(label)) };
}

import type { Macro } from '../hlsl/analysis';
import type { Expression, FunctionSymbol, GlobalSymbol, Reference, Variable } from '../hlsl/tree';
import { declarationText } from '../hlsl/types';
import { childrenOf, walk, type TreeNode } from '../hlsl/walk';
import { contains, isSameRange, type SourceRange } from '../source';
import { programsAt, type Project } from './project';
import type { Caret } from './tokens';

export type CodeSymbol = Reference['symbol'];

/** What can be named at a place, innermost first. Overloads all appear. */
export function visibleSymbols(project: Project, at: SourceRange): GlobalSymbol[] {
  return programsAt(project, at).flatMap(({ analysis }) => [
    ...analysis.locals.filter(({ scope }) => scope && contains(scope, at)).reverse(),
    ...analysis.globals.filter(({ range }) => range.file !== at.file || range.start <= at.start),
  ]);
}

export const visibleMacros = (project: Project, at: SourceRange): Macro[] =>
  programsAt(project, at).flatMap(({ analysis }) => analysis.macros());

/** What the word at the caret names. Where the checker did not come, as in an inactive `#if`, scope decides. */
export function symbolAt(project: Project, caret: Caret): CodeSymbol | undefined {
  const { word } = caret;
  if (word?.kind !== 'name') return undefined;
  for (const { analysis } of programsAt(project, word)) {
    const reference = analysis.references.find(({ range }) => isSameRange(range, word));
    if (reference) return reference.symbol;
  }
  if (caret.before()?.text === '.') return undefined;
  return visibleSymbols(project, word).find(({ name }) => name === word.text);
}

export function macroAt(project: Project, { word }: Caret): Macro | undefined {
  if (word?.kind !== 'name') return undefined;
  const uses = programsAt(project, word).flatMap(({ analysis }) => analysis.macroUses);
  const used = uses.find(({ range }) => isSameRange(range, word));
  return used?.macro ?? visibleMacros(project, word).find(({ name }) => name === word.text);
}

const isExpression = (node: TreeNode): node is Expression => 'type' in node;

/** Every expression of the function or initialiser around a place, outer ones first, each with its parent. */
export function expressionsNear(project: Project, at: SourceRange): { node: Expression; parent?: TreeNode }[] {
  const rootOf = (symbol: GlobalSymbol): TreeNode | undefined => {
    if (symbol.kind === 'function') return contains(symbol.extent, at) ? symbol.body : undefined;
    return symbol.kind === 'variable' && symbol.value && contains(symbol.value.range, at) ? symbol.value : undefined;
  };
  const [root] = programsAt(project, at).flatMap(({ analysis }) =>
    analysis.globals.flatMap((one) => rootOf(one) ?? []),
  );
  if (!root) return [];
  const found: { node: Expression; parent?: TreeNode }[] = isExpression(root) ? [{ node: root }] : [];
  walk(root, (parent) =>
    found.push(
      ...childrenOf(parent)
        .filter(isExpression)
        .map((node) => ({ node, parent })),
    ),
  );
  return found;
}

const withSemantic = (text: string, semantic?: string): string => (semantic ? `${text} : ${semantic}` : text);

function variableText({ name, type, semantic }: Pick<Variable, 'name' | 'type' | 'semantic'>): string {
  return withSemantic(declarationText(type.name, name), semantic);
}

const parameterText = (parameter: Variable): string =>
  (parameter.direction === 'in' ? '' : `${parameter.direction} `) + variableText(parameter);

const functionText = ({ returnType, name, parameters, semantic }: FunctionSymbol): string =>
  withSemantic(`${returnType.name} ${name}(${parameters.map(parameterText).join(', ')})`, semantic);

/** A symbol as HLSL would declare it. */
export function declarationOf(symbol: CodeSymbol): string {
  if (symbol.kind === 'function') return functionText(symbol);
  if (symbol.kind === 'field') return variableText(symbol);
  if (symbol.kind === 'variable') {
    const modifiers = symbol.modifiers.filter((modifier) => modifier === 'static' || modifier === 'const');
    return [...modifiers, parameterText(symbol)].join(' ');
  }
  const { type, name } = symbol;
  if (type.kind !== 'struct') return `typedef ${type.name} ${name}`;
  return [`struct ${name}`, '{', ...type.fields.map((field) => `    ${variableText(field)};`), '}'].join('\n');
}

export const macroHead = ({ name, parameters }: Macro): string =>
  parameters ? `${name}(${parameters.join(', ')})` : name;

/** A field of a library struct, or of the `Input` that Unity fills in for a surface shader. */
export function isUnitysField({ programs }: Project, field: CodeSymbol): boolean {
  return programs.some(({ analysis, surface }) =>
    analysis.globals.some(
      (one) =>
        one.kind === 'type' &&
        one.type.kind === 'struct' &&
        (one.library || (!!surface && one.name === 'Input')) &&
        one.type.fields.some((each) => each === field),
    ),
  );
}

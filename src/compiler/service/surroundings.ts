// Where a place lies in the ShaderLab around the programs.
import type { Token } from '../hlsl/token';
import { commandsWithin, spellingOf, type CommandName } from '../shaderlab/commands';
import { scopesIn, type Scope } from '../shaderlab/tree';
import { contains, type SourceRange } from '../source';
import type { EntryKind, Glossary, Meaning } from './glossary';
import type { Project } from './project';
import type { Caret } from './tokens';

export interface Surroundings {
  scope: Scope;
  block?: 'Properties' | 'Tags';
}

export function surroundingsOf({ tree }: Project, { at, file }: Caret): Surroundings {
  // A block that was closed does not hold the position just after its brace.
  const holds = (range: SourceRange) =>
    contains(range, at) && (at.start < range.end || file.text[range.end - 1] !== '}');
  const isOpenAt = (range: SourceRange) => holds(range) && file.text.slice(range.start, at.start).includes('{');
  const scope = scopesIn(tree.root).findLast(({ range }) => isOpenAt(range)) ?? tree.root;
  if (tree.properties && isOpenAt(tree.properties.range)) return { scope, block: 'Properties' };
  return scope.tagBlocks.some(({ range }) => isOpenAt(range)) ? { scope, block: 'Tags' } : { scope };
}

export const tagKindOf = ({ kind }: Scope): EntryKind =>
  kind === 'Pass' || kind === 'GrabPass' ? 'pass-tag' : 'subshader-tag';

export const unquoted = (token: Token | undefined): string => token?.text.replace(/^"|"$/g, '') ?? '';

export const findTag = (glossary: Glossary, key: string): Meaning | undefined =>
  glossary.find('subshader-tag', key) ?? glossary.find('pass-tag', key);

/** `Pass` is a block, but inside `Stencil` an operation. */
export const findCommand = (glossary: Glossary, name: string, { kind }: Scope): Meaning | undefined =>
  (kind === 'Stencil' ? glossary.find('stencil-operation', name) : undefined) ?? glossary.find('command', name);

/** The last command that starts on this line before the caret, with the tokens that follow it. */
export function commandBefore(caret: Caret, scope: Scope): { name: CommandName; rest: Token[] } | undefined {
  const line = caret.lineBefore();
  const names = commandsWithin(scope.kind);
  const index = line.findLastIndex(({ text }) => spellingOf(names, text) || text === '{' || text === '}');
  const name = spellingOf(names, line[index]?.text ?? '');
  return name && { name, rest: line.slice(index + 1) };
}

/** Whether the caret is where a property's type goes: after `("Label",`. */
export const isAtPropertyType = (caret: Caret): boolean =>
  caret.before()?.text === ',' && caret.before(2)?.kind === 'string';

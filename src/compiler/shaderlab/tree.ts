import type { Property } from '../result';
import type { SourceBlock, SourceRange } from '../source';
import type { CommandName } from './commands';

/** A string's range includes its quotes and a property's its brackets; `text` has neither. */
export interface Word extends SourceRange {
  kind: 'name' | 'number' | 'string' | 'property';
  text: string;
}

/** `Blend One One`, `UsePass "A/B"`, `Ref [_Stencil]`… A command with a mistake keeps the arguments before it. */
export interface Command {
  name: CommandName;
  keyword: SourceRange;
  range: SourceRange;
  args: Word[];
}

export interface Tag {
  key: Word;
  value: Word;
}

export interface TagBlock {
  kind: 'Tags';
  /** From the keyword to the closing brace. */
  range: SourceRange;
  tags: Tag[];
}

/** `CGPROGRAM … ENDCG` and its kin. */
export interface CodeBlock {
  kind: 'program' | 'include';
  language: 'CG' | 'HLSL' | 'GLSL';
  keyword: SourceRange;
  /** With both keywords. */
  range: SourceRange;
  /** Between the keywords. */
  code: SourceBlock;
}

export interface PropertyDeclaration {
  property: Property;
  /** From the first attribute to the end of the default. */
  range: SourceRange;
  type: SourceRange;
}

export interface PropertyBlock {
  range: SourceRange;
  declarations: PropertyDeclaration[];
}

export type ScopeKind = 'Shader' | 'Category' | 'SubShader' | 'Pass' | 'GrabPass' | 'Stencil';

/** A pair of braces. Each list is in source order. */
export interface Scope {
  kind: ScopeKind;
  keyword: SourceRange;
  /** From the keyword to the closing brace, or to where the text gives out. */
  range: SourceRange;
  commands: Command[];
  tagBlocks: TagBlock[];
  code: CodeBlock[];
  children: Scope[];
  /** Uses of the fixed-function pipeline, such as `SetTexture`. */
  fixedFunction: Word[];
  /** The texture that a GrabPass names. */
  texture?: Word;
}

/** What could be read of a file. It is there whatever the mistakes. */
export interface ShaderTree {
  name?: Word;
  properties?: PropertyBlock;
  root: Scope;
}

/** A scope and all those within it, outermost first. */
export function scopesIn(scope: Scope): Scope[] {
  return [scope, ...scope.children.flatMap(scopesIn)];
}

/** The tags of the given scopes by lower-case key; a later one wins. */
export function tagsOf(...scopes: Scope[]): Map<string, Tag> {
  const tags = scopes.flatMap(({ tagBlocks }) => tagBlocks.flatMap((block) => block.tags));
  return new Map(tags.map((tag) => [tag.key.text.toLowerCase(), tag]));
}

/** Where two have one name, the first counts. */
export function propertiesOf(tree: ShaderTree): Property[] {
  const byName = new Map<string, Property>();
  for (const { property } of tree.properties?.declarations ?? [])
    if (!byName.has(property.name)) byName.set(property.name, property);
  return [...byName.values()];
}

import type { Log } from '../diagnostics';
import { rangeOf, type SourceFile } from '../source';
import { BLOCKS, COMMANDS, commandsWithin, spellingOf, type CommandName } from './commands';
import { Cursor, wordOf } from './cursor';
import { tokenizeShaderLab, type LabToken } from './lexer';
import { LAB_LIMITS } from './limits';
import { LEGACY_COMMANDS, parseCommand, skipLegacyCommand } from './parse-command';
import { parseProperty } from './parse-properties';
import type { PropertyDeclaration, Scope, ScopeKind, ShaderTree, Tag } from './tree';

const SCOPE_KINDS = Object.keys(BLOCKS) as ScopeKind[];

const WORDS = Object.fromEntries(
  SCOPE_KINDS.map((kind) => {
    const legacy = BLOCKS[kind].includes('Stencil') ? LEGACY_COMMANDS : [];
    return [kind, [...BLOCKS[kind], ...commandsWithin(kind), ...legacy]];
  }),
) as Record<ScopeKind, string[]>;

function emptyScope(kind: ScopeKind, keyword: LabToken): Scope {
  const range = rangeOf(keyword);
  return { kind, keyword: range, range, commands: [], tagBlocks: [], code: [], children: [], fixedFunction: [] };
}

class Parser {
  private readonly tree: ShaderTree;
  private readonly open: ScopeKind[] = [];
  private reportedUnclosed = false;
  private blocks = 0;

  constructor(private readonly cursor: Cursor) {
    this.tree = { root: emptyScope('Shader', cursor.peek()) };
  }

  /** file = "Shader" string "{" item* "}" */
  parseFile(): ShaderTree {
    const { cursor, tree } = this;
    const isShader = () => cursor.peek().kind === 'name' && /^shader$/i.test(cursor.peek().text);
    if (!isShader()) cursor.error(cursor.peek(), 'lab-no-shader');
    while (!isShader() && !cursor.done) cursor.next();
    if (cursor.done) return tree;

    const keyword = cursor.next();
    tree.name = cursor.take('string', 'lab-expected-string');
    if (!tree.name) while (!cursor.peek().startsLine && !cursor.at('{')) cursor.next();
    tree.root = this.parseScope('Shader', keyword);
    if (!cursor.done && !cursor.log.hasErrors) cursor.log.warning(cursor.peek(), 'lab-text-after-shader');
    return tree;
  }

  /** Reads `{ item* }`. With a brace missing, it ends at the first word that only an outer scope takes. */
  private parseBraces(keyword: LabToken, own: readonly string[], parseItem: () => void): void {
    const { cursor } = this;
    if (!cursor.expect('{')) {
      if (cursor.unclosedBraces >= 0) return;
      cursor.unclosedBraces++;
    }
    while (!cursor.accept('}')) {
      if (cursor.done || (cursor.unclosedBraces > 0 && this.belongsOutside(own))) {
        const explained = this.reportedUnclosed || (cursor.done && cursor.log.hasErrors);
        if (!explained) cursor.log.error(keyword, 'lab-brace-not-closed', [keyword.text]);
        this.reportedUnclosed = true;
        cursor.unclosedBraces--;
        return;
      }
      parseItem();
    }
  }

  private belongsOutside(own: readonly string[]): boolean {
    const { kind, text } = this.cursor.peek();
    if ((kind !== 'name' && kind !== 'code') || spellingOf(own, text)) return false;
    return this.open.some((scope) => spellingOf(WORDS[scope], text));
  }

  private parseScope(kind: ScopeKind, keyword: LabToken): Scope {
    const scope = emptyScope(kind, keyword);
    if (this.open.length >= LAB_LIMITS.nesting) {
      this.cursor.giveUp(keyword, 'lab-too-deep', LAB_LIMITS.nesting);
      return scope;
    }
    this.open.push(kind);
    this.parseBraces(keyword, WORDS[kind], () => this.parseItem(scope));
    this.open.pop();
    scope.range = this.cursor.since(keyword);
    return scope;
  }

  private parseItem(scope: Scope): void {
    const { cursor } = this;
    const token = cursor.next();
    if (token.kind === 'string' && scope.kind === 'GrabPass') scope.texture = wordOf(token);
    else if (token.kind === 'name' || token.code) this.parseNamedItem(scope, token);
    else {
      cursor.unexpected(token);
      if (token.text === '{' && cursor.unclosedBraces > 0) cursor.unclosedBraces--;
      else if (token.text === '{') cursor.skipToClosingBrace();
      else if (token.text !== ';') cursor.skipLine();
    }
  }

  private parseNamedItem(scope: Scope, token: LabToken): void {
    const { cursor } = this;
    if ((token.code || cursor.at('{')) && ++this.blocks > LAB_LIMITS.blocks)
      return cursor.giveUp(token, 'lab-too-many-blocks', LAB_LIMITS.blocks);
    if (token.code?.language === 'GLSL') return void scope.code.push(token.code);
    let name = spellingOf(WORDS[scope.kind], token.text);
    if (!name) {
      const home = SCOPE_KINDS.findLast((kind) => kind !== 'GrabPass' && kind !== 'Stencil' && knows(kind, token));
      if (home) cursor.error(token, 'lab-misplaced', [token.text, home, scope.kind]);
      else name = cursor.unknown(token, WORDS[scope.kind], 'lab-unknown-command', [token.text, scope.kind]);
      name ??= home && spellingOf(WORDS[home], token.text);
    }

    const legacy = LEGACY_COMMANDS.find((command) => command === name);
    const kind = scope.kind === 'Stencil' ? undefined : SCOPE_KINDS.find((other) => other === name);
    if (token.code) scope.code.push(token.code);
    else if (kind) scope.children.push(this.parseScope(kind, token));
    else if (name === 'Properties') this.parseProperties(token);
    else if (name === 'Tags') this.parseTags(scope, token);
    else if (name && name in COMMANDS) scope.commands.push(parseCommand(cursor, name as CommandName, token));
    else if (legacy) scope.fixedFunction.push(...(skipLegacyCommand(cursor, legacy) ? [wordOf(token)] : []));
    else if (name && /^(CG|HLSL)/.test(name)) this.skipMisspeltCode(token, name);
    else {
      cursor.skipLine();
      cursor.skipBraces();
    }
  }

  private skipMisspeltCode(token: LabToken, name: string): void {
    const { cursor } = this;
    cursor.error(token, 'lab-misspelt', [token.text, name], [{ ...rangeOf(token), text: name }]);
    while (!cursor.done && !/^END(CG|HLSL)$/i.test(cursor.next().text));
  }

  private parseProperties(keyword: LabToken): void {
    const declarations: PropertyDeclaration[] = [];
    this.parseBraces(keyword, ['Color'], () => {
      const declaration = parseProperty(this.cursor);
      if (!declaration) this.cursor.skipLine();
      else if (declarations.length < LAB_LIMITS.properties) declarations.push(declaration);
      else this.cursor.giveUp(declaration.property.range, 'lab-too-many-properties', LAB_LIMITS.properties);
    });
    this.tree.properties = { range: this.cursor.since(keyword), declarations };
  }

  /** tags = "Tags" "{" (string "=" string)* "}" */
  private parseTags(scope: Scope, keyword: LabToken): void {
    const { cursor } = this;
    const tags: Tag[] = [];
    this.parseBraces(keyword, [], () => {
      const key = cursor.next();
      if (key.kind === 'name') cursor.error(key, 'lab-expected-string');
      else if (key.kind !== 'string') cursor.unexpected(key);
      const value = key.kind === 'string' && cursor.expect('=') && cursor.take('string', 'lab-expected-string');
      if (value) tags.push({ key: wordOf(key), value });
      else cursor.skipLine();
    });
    scope.tagBlocks.push({ kind: 'Tags', range: cursor.since(keyword), tags });
  }
}

const knows = (kind: ScopeKind, token: LabToken): boolean => spellingOf(WORDS[kind], token.text) !== undefined;

export function parseShader(file: SourceFile, log: Log): ShaderTree {
  return new Parser(new Cursor(tokenizeShaderLab(file, log), log)).parseFile();
}

import type { DeclarationSyntax } from '../syntax';
import type { Token } from '../token';
import type { Cursor } from './cursor';
import { parseDeclaration } from './declaration';
import { startsFunction } from './statements';
import { parseSemantic, startsDeclaration } from './variables';

/** A point between declarations that the parser reached without a mistake. What follows it changes nothing before it. */
export interface Milestone {
  tokens: number;
  declarations: number;
}

export interface ParsedProgram {
  declarations: DeclarationSyntax[];
  milestones: Milestone[];
}

// program: (declaration | ('cbuffer' | 'namespace') name '{' declaration* '}' | ';')*
export function parseProgram(cursor: Cursor, { declarations, milestones }: ParsedProgram): void {
  // Neither keeps its names apart from the others.
  const groups: Token[] = [];
  while (!cursor.atEnd) {
    const from = cursor.position;
    const first = cursor.peek();
    if (cursor.accept(';') || cursor.skipGroup('[', ']')) continue;
    if (cursor.accept('cbuffer') || cursor.accept('tbuffer') || cursor.accept('namespace')) {
      groups.push(cursor.expectName());
      parseSemantic(cursor);
      cursor.expect('{');
    } else if (groups.length > 0 && cursor.accept('}')) {
      groups.pop();
    } else if (first.text === 'interface' || first.text === 'template') {
      cursor.fail('unsupported-hlsl', [first.text]);
    } else if (first.kind !== 'name') {
      cursor.fail('unexpected-token', [first.text]);
    } else if (cursor.peek(1).text === '(' && first.text !== 'struct') {
      cursor.fail('unknown-macro', [first.text]);
    } else {
      declarations.push(parseDeclaration(cursor));
      const isClosed = cursor.peek(-1).text === ';' || cursor.peek(-1).text === '}';
      if (isClosed && groups.length === 0 && !cursor.log.hasErrors)
        milestones.push({ tokens: cursor.position, declarations: declarations.length });
    }
    cursor.damage.wide ||= cursor.lost;
    cursor.recover(from, () => reachesDeclaration(cursor));
  }
  if (groups[0]) cursor.fail('unclosed-block', [], groups[0]);
}

/** Bodies are skipped whole, or their statements would be taken for declarations. */
function reachesDeclaration(cursor: Cursor): boolean {
  if (startsFunction(cursor)) return true;
  cursor.skipGroup('{', '}');
  return cursor.peek().startsLine && startsDeclaration(cursor) && cursor.peek(-1).text !== ',';
}

import { rangeOf, spanning } from '../../source';
import { RESERVED } from '../keywords';
import { BINARY_PRECEDENCE } from '../precedence';
import type { ExpressionSyntax, LiteralSyntax } from '../syntax';
import type { Token } from '../token';
import { BUILT_IN_TYPES } from '../types';
import type { Cursor } from './cursor';

const ASSIGNMENTS = new Set(['=', '+=', '-=', '*=', '/=', '%=', '&=', '|=', '^=', '<<=', '>>=']);
const PREFIXES = new Set(['-', '+', '!', '~', '++', '--']);

// expression: assignment (',' assignment)*
export function parseExpression(cursor: Cursor): ExpressionSyntax {
  const left = parseAssignment(cursor);
  return cursor.at(',') ? binary(left, cursor.next(), cursor.nested(parseExpression)) : left;
}

// assignment: binary ('?' expression ':' assignment | operator assignment)?
export function parseAssignment(cursor: Cursor): ExpressionSyntax {
  const left = cursor.nested(() => parseBinary(cursor, 0));
  if (ASSIGNMENTS.has(cursor.peek().text)) return binary(left, cursor.next(), cursor.nested(parseAssignment));
  if (!cursor.accept('?')) return left;
  const whenTrue = cursor.nested(parseExpression);
  cursor.expect(':');
  const whenFalse = cursor.nested(parseAssignment);
  return { kind: 'conditional', range: cursor.since(left.range), condition: left, whenTrue, whenFalse };
}

// initialiser: assignment | '{' (initialiser ','?)* '}'
export function parseInitialiser(cursor: Cursor): ExpressionSyntax {
  if (!cursor.at('{')) return parseAssignment(cursor);
  const open = cursor.next();
  const items: ExpressionSyntax[] = [];
  do if (!cursor.at('}')) items.push(cursor.nested(parseInitialiser));
  while (cursor.accept(','));
  cursor.expect('}');
  return { kind: 'list', range: cursor.since(open), items };
}

function binary(left: ExpressionSyntax, operator: Token, right: ExpressionSyntax): ExpressionSyntax {
  return { kind: 'binary', range: spanning(left.range, right.range), operator, left, right };
}

function parseBinary(cursor: Cursor, above: number): ExpressionSyntax {
  let left = parseUnary(cursor);
  for (;;) {
    const precedence = BINARY_PRECEDENCE.get(cursor.peek().text) ?? 0;
    if (precedence <= above) return left;
    cursor.deepen();
    left = binary(
      left,
      cursor.next(),
      cursor.nested(() => parseBinary(cursor, precedence)),
    );
  }
}

// unary: operator unary | '(' type ')' unary | postfix
function parseUnary(cursor: Cursor): ExpressionSyntax {
  const first = cursor.peek();
  if (PREFIXES.has(first.text)) {
    cursor.next();
    const operand = cursor.nested(parseUnary);
    return { kind: 'unary', range: cursor.since(first), operator: first, operand, prefix: true };
  }
  if (!startsCast(cursor)) return parsePostfix(cursor);
  const type = { name: cursor.peek(1), args: [] };
  cursor.position += 3;
  const operand = cursor.nested(parseUnary);
  return { kind: 'cast', range: cursor.since(first), type, operand };
}

/** The parser knows no struct names, but nothing other than a cast puts an operand right after `(name)`. */
function startsCast(cursor: Cursor): boolean {
  if (!cursor.at('(') || cursor.peek(1).kind !== 'name' || cursor.peek(2).text !== ')') return false;
  if (BUILT_IN_TYPES.has(cursor.peek(1).text)) return true;
  const { kind, text, startsLine } = cursor.peek(3);
  return !startsLine && (kind === 'name' || kind === 'number' || text === '(');
}

// postfix: primary ('.' name arguments? | '[' expression ']' | '++' | '--')*
function parsePostfix(cursor: Cursor): ExpressionSyntax {
  let target = parsePrimary(cursor);
  for (const { range: first } = target; ; cursor.deepen()) {
    if (cursor.accept('.')) {
      const name = parseMemberName(cursor);
      const args = cursor.at('(') ? parseArguments(cursor) : undefined;
      const range = cursor.since(first);
      target = args ? { kind: 'call', range, name, target, args } : { kind: 'member', range, target, name };
    } else if (cursor.accept('[')) {
      const index = parseExpression(cursor);
      cursor.expect(']');
      target = { kind: 'index', range: cursor.since(first), target, index };
    } else if (cursor.at('++') || cursor.at('--')) {
      const operator = cursor.next();
      target = { kind: 'unary', range: cursor.since(first), operator, operand: target, prefix: false };
    } else {
      return target;
    }
  }
}

/** A dot left at the end of a line while typing must not swallow the next statement's first word. */
function parseMemberName(cursor: Cursor): Token {
  const dot = cursor.peek(-1);
  if (!cursor.peek().startsLine || cursor.peek(1).kind !== 'name') return cursor.expectName();
  cursor.fail('expected-name', ['.'], dot);
  return { ...dot, text: '', start: dot.end };
}

function parseArguments(cursor: Cursor): ExpressionSyntax[] {
  const args: ExpressionSyntax[] = [];
  cursor.next();
  if (cursor.accept(')')) return args;
  do args.push(parseAssignment(cursor));
  while (cursor.accept(','));
  cursor.expect(')');
  return args;
}

// primary: number | 'true' | 'false' | name arguments? | '(' expression ')'
function parsePrimary(cursor: Cursor): ExpressionSyntax {
  const token = cursor.peek();
  const { kind, text, library } = token;
  const range = rangeOf(token);
  if (kind === 'number') return parseNumber(cursor);
  if (cursor.accept('true') || cursor.accept('false')) {
    return { kind: 'literal', range, value: Number(text === 'true'), base: 'bool', library };
  }
  if (kind === 'name' && !RESERVED.has(text)) {
    let name = cursor.next();
    let owner: string | undefined;
    while (cursor.accept('::')) [owner, name] = [name.text, cursor.expectName()];
    if (!cursor.at('(')) return { kind: 'name', range: cursor.since(token), name };
    const args = parseArguments(cursor);
    return { kind: 'call', range: cursor.since(token), name, owner, args };
  }
  if (cursor.accept('(')) {
    const inner = parseExpression(cursor);
    cursor.expect(')');
    return { kind: 'group', range: cursor.since(token), inner };
  }
  const previous = cursor.peek(-1);
  if (previous.text === ';' || previous.text === '{' || previous.text === '}') cursor.fail('unexpected-token', [text]);
  else cursor.fail('expected-value', [previous.text], token.startsLine ? previous : token);
  return { kind: 'invalid', range: rangeOf(previous) };
}

function parseNumber(cursor: Cursor): LiteralSyntax {
  const token = cursor.next();
  const { text, library } = token;
  const literal = (value: number, base: LiteralSyntax['base']): LiteralSyntax => ({
    kind: 'literal',
    range: rangeOf(token),
    value,
    base,
    library,
  });
  const whole = /^(0x[\da-f]+|\d+)([ul]*)$/i.exec(text);
  if (whole) {
    const [, digits = '', suffix = ''] = whole;
    const value = /^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits);
    return literal(value, value >= 2 ** 32 ? 'float' : value >= 2 ** 31 || /u/i.test(suffix) ? 'uint' : 'int');
  }
  const value = Number(text.replace(/[fhl]$/i, ''));
  if (Number.isNaN(value) || /^0[box]/i.test(text)) cursor.fail('bad-number', [text], token);
  return literal(value || 0, 'float');
}

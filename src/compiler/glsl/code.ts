import { HLSL_LIMITS, LimitReached } from '../hlsl/limits';
import { BINARY_PRECEDENCE } from '../hlsl/precedence';
import type { Type } from '../hlsl/types';

/** A GLSL expression. Its precedence lets brackets be written only where they are needed. */
export interface Code {
  text: string;
  precedence: number;
}

export interface Value extends Code {
  type: Type;
}

export const Precedence = { sequence: -2, assignment: -1, conditional: 0, unary: 11, atom: 12 } as const;

export const atom = (text: string): Code => ({ text, precedence: Precedence.atom });

export const typed = ({ text, precedence }: Code, type: Type): Value => ({ text, precedence, type });

/** The text, safe to put where this precedence is needed. */
export const within = ({ text, precedence }: Code, needed: number): string =>
  precedence < needed ? `(${text})` : text;

/** Some conversions repeat their operand, so text can grow much faster than the source. */
export function limitLength(length: number): void {
  if (length > HLSL_LIMITS.glslLength) throw new LimitReached();
}

export function call(name: string, ...args: Code[]): Code {
  let list = '';
  for (const arg of args) {
    list += (list && ', ') + within(arg, Precedence.assignment);
    limitLength(list.length);
  }
  return atom(`${name}(${list})`);
}

/** `suffix` is such as `.xy` or `[1]`. */
export const postfix = (target: Code, suffix: string): Code => atom(within(target, Precedence.atom) + suffix);

export function prefix(operator: string, operand: Code): Code {
  return { text: operator + within(operand, Precedence.atom), precedence: Precedence.unary };
}

export function infix(left: Code, operator: string, right: Code): Code {
  const precedence = BINARY_PRECEDENCE.get(operator) ?? Precedence.assignment;
  return { text: `${within(left, precedence)} ${operator} ${within(right, precedence + 1)}`, precedence };
}

export const swizzle = (target: Code, components: number[]): Code =>
  postfix(target, `.${components.map((component) => 'xyzw'[component]).join('')}`);

export const upTo = (length: number): number[] => Array.from({ length }, (_, k) => k);

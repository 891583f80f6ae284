// The checked tree: names are resolved, every expression has a type, and every conversion is written out.
import type { Log } from '../diagnostics';
import type { SourceRange } from '../source';
import type { Field, NumericType, Type } from './types';

export interface Variable {
  kind: 'variable';
  name: string;
  type: Type;
  /** Its name where it is declared. */
  range: SourceRange;
  storage: 'uniform' | 'static' | 'local' | 'parameter';
  direction: 'in' | 'out' | 'inout';
  modifiers: string[];
  semantic?: string;
  /** The initialiser, or a parameter's default. */
  value?: Expression;
  /** Where a local or a parameter can be named. */
  scope?: SourceRange;
  /** Declared in a `for` header and used after the loop, as HLSL allows. */
  outlivesLoop?: boolean;
  library: boolean;
}

/** Declared outside every function. */
export const isGlobal = ({ scope, storage }: Variable): boolean => !scope && storage !== 'parameter';

export interface FunctionSymbol {
  kind: 'function';
  name: string;
  range: SourceRange;
  /** From the return type to the closing brace. */
  extent: SourceRange;
  returnType: Type;
  semantic?: string;
  parameters: Variable[];
  /** Absent for a prototype, and for a library function until something calls it. */
  body?: Block;
  library: boolean;
}

/** A struct's name or a typedef. */
export interface TypeSymbol {
  kind: 'type';
  name: string;
  range: SourceRange;
  type: Type;
  library: boolean;
}

export type GlobalSymbol = Variable | FunctionSymbol | TypeSymbol;

/** A place in the reader's text where a symbol is declared or used. */
export interface Reference {
  range: SourceRange;
  symbol: GlobalSymbol | Field;
}

interface Node<Kind extends string> {
  kind: Kind;
  range: SourceRange;
}

interface Typed<Kind extends string, T extends Type = Type> extends Node<Kind> {
  type: T;
}

export type Literal = Typed<'literal', NumericType> & { value: number; library: boolean };
export type VariableUse = Typed<'variable'> & { variable: Variable };
export type FieldAccess = Typed<'field'> & { target: Expression; field: Field };
/** Components count along the rows of a matrix. */
export type Swizzle = Typed<'swizzle', NumericType> & { target: Expression; components: number[] };
export type Index = Typed<'index'> & { target: Expression; index: Expression };
export type Unary = Typed<'unary', NumericType> & { operator: string; operand: Expression };
export type Increment = Typed<'increment', NumericType> & { operator: string; prefix: boolean; target: Expression };
/** Both operands have one type. */
export type Binary = Typed<'binary', NumericType> & { operator: string; left: Expression; right: Expression };
/** For `a += b`, `operation` is the checked `a + b` and `value` is that, converted back. */
export type Assignment = Typed<'assignment'> & { target: Expression; value: Expression; operation?: Binary };
export type Conditional = Typed<'conditional'> & { condition: Expression; whenTrue: Expression; whenFalse: Expression };
export type Sequence = Typed<'sequence'> & { first: Expression; second: Expression };
export type Conversion = Typed<'conversion'> & { operand: Expression; explicit: boolean };
/** A constructor or a brace list: the parts' scalars fill the type in order. */
export type Construction = Typed<'construction'> & { parts: Expression[] };
/** Arguments for `out` and `inout` parameters are left unconverted. Defaults are filled in. */
export type Call = Typed<'call'> & { callee: FunctionSymbol; args: Expression[] };
/** A texture's method has the texture as its first argument, and a name such as `.Sample`. */
export type IntrinsicCall = Typed<'intrinsic'> & { name: string; nameRange: SourceRange; args: Expression[] };
/** Stands for a mistake, and keeps whatever could be checked inside it. */
export type Invalid = Typed<'invalid'> & { parts: Expression[] };

export type Expression =
  | Literal
  | VariableUse
  | FieldAccess
  | Swizzle
  | Index
  | Unary
  | Increment
  | Binary
  | Assignment
  | Conditional
  | Sequence
  | Conversion
  | Construction
  | Call
  | IntrinsicCall
  | Invalid;

export type Block = Node<'block'> & { statements: Statement[] };
export type Declaration = Node<'declaration'> & { variables: Variable[] };
export type ExpressionStatement = Node<'expression'> & { expression: Expression };
export type If = Node<'if'> & { condition: Expression; whenTrue: Statement; whenFalse?: Statement };
export type Loop = Node<'loop'> & {
  form: 'for' | 'while' | 'do';
  /** From the keyword to the closing bracket; for `do`, the keyword. */
  header: SourceRange;
  start?: Declaration | ExpressionStatement;
  condition?: Expression;
  step?: Expression;
  body: Statement;
};
/** A case without a label is `default`. */
export type Switch = Node<'switch'> & { selector: Expression; cases: { label?: number; statements: Statement[] }[] };
export type Return = Node<'return'> & { value?: Expression };
export type Jump = Node<'break' | 'continue' | 'discard'>;

export type Statement = Block | Declaration | ExpressionStatement | If | Loop | Switch | Return | Jump;

/** Whole even when the text has errors. Other programs may share its symbols and trees, so nothing may change them. */
export interface CheckedProgram {
  /** In source order, the library's too. */
  globals: GlobalSymbol[];
  /** Every local and parameter of the functions that were checked. */
  locals: Variable[];
  references: Reference[];
  /** The variables that are assigned to after their declaration, in what has been checked so far. */
  written(): Set<Variable>;
  /** Checks a library function and all that it calls, if that is still to do. */
  complete(entry: FunctionSymbol, log: Log): void;
}

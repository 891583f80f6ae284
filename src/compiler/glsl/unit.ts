import type { Log } from '../diagnostics';
import { isGlobal, type FunctionSymbol, type Literal, type Variable } from '../hlsl/tree';
import { isFloat, isMatrix, type Field, type NumericType, type StructType, type Type } from '../hlsl/types';
import type { ProbeSite, Stage, Uniform } from '../program';
import type { SourceRange } from '../source';
import { call, limitLength, type Code, type Value } from './code';
import { Names } from './names';
import type { Recorder } from './probes';

export interface Line {
  text: string;
  origin: SourceRange | null;
}

/** What the two stages of a program have in common. */
export interface Shared {
  log: Log;
  names: Names;
  /** Absent where literals stay in the code. */
  numbers?: Map<SourceRange, { literal: Literal; index: number }>;
  hasManyNumbers: boolean;
  focus: SourceRange | undefined;
  /** The reader's literals that were written into the code. */
  spelled: Set<Literal>;
  written: Set<Variable>;
  uniforms: Map<Variable, Uniform>;
  samplerStates: Map<Variable, string>;
  guardsLoops: boolean;
  loops: SourceRange[];
  sites: ProbeSite[];
  tracedLoops: { range: SourceRange; stage: Stage }[];
}

/** One stage's GLSL while it is being written. */
export class Unit {
  /** Structs, helpers and the like, each once, in the order that they were first needed. */
  readonly definitions = new Set<string>();
  readonly lines: Line[] = [];
  /** Functions that call the reader's, and so must follow them. */
  readonly adapters = new Set<string>();
  /** Textures cannot be copied in GLSL, so a local one stands for what it was given. */
  readonly aliases = new Map<Variable, Code>();
  recorder?: Recorder;
  function?: FunctionSymbol;
  loop?: SourceRange;
  locals: Names;
  /** Inside something that GLSL must be able to work out while compiling. */
  constant = false;
  private indent = '';
  private length = 0;
  private readonly fields = new Map<StructType, Names>();

  constructor(
    readonly stage: Stage,
    readonly shared: Shared,
  ) {
    this.locals = new Names(shared.names);
  }

  get inReadersCode(): boolean {
    return this.function?.library === false;
  }

  write(text: string, origin?: SourceRange): void {
    limitLength((this.length += text.length));
    this.lines.push({ text: text && this.indent + text, origin: (this.inReadersCode && origin) || null });
  }

  indented(writeBody: () => void): void {
    const { indent } = this;
    this.indent += '  ';
    writeBody();
    this.indent = indent;
  }

  nameOf(variable: Variable): string {
    const outlivesCall = variable.storage === 'static' && !variable.modifiers.includes('const');
    return (isGlobal(variable) || outlivesCall ? this.shared.names : this.locals).of(variable);
  }

  fieldName(struct: StructType, field: Field): string {
    this.typeName(struct);
    return this.fields.get(struct)?.of(field) ?? field.name;
  }

  typeName(type: Type): string {
    switch (type.kind) {
      case 'numeric':
        return numericName(type);
      case 'array':
        return `${this.elementName(type.element)}[${type.length}]`;
      case 'struct':
        return this.defineStruct(type);
      case 'texture':
        return `sampler${type.dimension}`;
      default:
        return 'void';
    }
  }

  /** GLSL ES has no arrays of arrays, so an inner array is wrapped in a struct, as its field `at`. */
  elementName(element: Type): string {
    const inner = this.typeName(element);
    if (element.kind !== 'array') return inner;
    const name = `sw_${inner.replace(/_*\[/, '_x').replace(/^_+|]/g, '')}`;
    this.definitions.add(`struct ${name} { ${inner} at; };`);
    return name;
  }

  declaration(type: Type, name: string): string {
    const isTexture = (type.kind === 'array' ? type.element : type).kind === 'texture';
    return `${isTexture ? 'highp ' : ''}${this.typeName(type)} ${name}`;
  }

  /** Calls a function that does what GLSL lacks, defining it if need be. Its parameters are a, b, c… */
  helper(name: string, result: Type, args: Value[], body: string, firstOutput = Infinity): Code {
    const parameters = args.map(
      ({ type }, k) => (k >= firstOutput ? 'out ' : '') + this.declaration(type, String.fromCharCode(97 + k)),
    );
    this.definitions.add(`${this.typeName(result)} sw_${name}(${parameters.join(', ')}) { ${body} }`);
    return call(`sw_${name}`, ...args);
  }

  private defineStruct(struct: StructType): string {
    const name = this.shared.names.of(struct);
    if (this.fields.has(struct)) return name;
    const names = new Names();
    this.fields.set(struct, names);
    const fields = struct.fields.map((field) => `  ${this.declaration(field.type, names.of(field))};\n`);
    this.definitions.add(`struct ${name} {\n${fields.join('') || '  float unused;\n'}};`);
    return name;
  }
}

/** An HLSL row is a GLSL column, so indexing and constructors carry over and only `mul` swaps its operands. */
export function numericName(type: NumericType): string {
  const { base, rows, columns } = type;
  if (isMatrix(type)) return rows === columns ? `mat${rows}` : `mat${rows}x${columns}`;
  if (columns === 1) return isFloat(type) ? 'float' : base;
  return `${isFloat(type) ? '' : base.charAt(0)}vec${columns}`;
}

import type { SourceRange } from '../source';

/** In order of promotion. All three float kinds are computed in 32 bits, as on desktop GPUs. */
export const BASES = ['bool', 'int', 'uint', 'fixed', 'half', 'float'] as const;
export type Base = (typeof BASES)[number];

/** There is one object for each numeric type, so they compare with `===`. A vector is one row. */
export interface NumericType {
  kind: 'numeric';
  name: string;
  base: Base;
  rows: number;
  columns: number;
}

export interface ArrayType {
  kind: 'array';
  name: string;
  element: Type;
  length: number;
}

export interface Field {
  kind: 'field';
  name: string;
  type: Type;
  range: SourceRange;
  semantic?: string;
  modifiers: string[];
}

export interface StructType {
  kind: 'struct';
  name: string;
  fields: Field[];
  fieldsByName: ReadonlyMap<string, Field>;
  /** How many scalars it holds; NaN if it holds anything else. */
  components: number;
  /** 1 if it holds no struct or array. */
  depth: number;
  range: SourceRange;
}

export type Dimension = '2D' | '3D' | 'Cube' | '2DArray';

/** `sampler2D` and its kin, or with `texel` a texture object such as `Texture2D<float>`. */
export interface TextureType {
  kind: 'texture';
  name: string;
  dimension: Dimension;
  texel?: NumericType;
}

/** `error` stands where a mistake has been reported, and is accepted everywhere so that it is reported once. */
export interface MarkerType {
  kind: 'void' | 'error' | 'samplerState';
  name: string;
}

export type Type = NumericType | ArrayType | StructType | TextureType | MarkerType;

export const VOID: MarkerType = { kind: 'void', name: 'void' };
export const ERROR: MarkerType = { kind: 'error', name: '?' };
const SAMPLER_STATE: MarkerType = { kind: 'samplerState', name: 'SamplerState' };

const SIZES = [1, 2, 3, 4];

const NUMERIC_TYPES = Object.fromEntries(
  BASES.map((base) => [
    base,
    SIZES.flatMap((rows) =>
      SIZES.map((columns): NumericType => {
        const suffix = rows > 1 ? `${rows}x${columns}` : columns > 1 ? `${columns}` : '';
        return { kind: 'numeric', name: base + suffix, base, rows, columns };
      }),
    ),
  ]),
) as Record<Base, NumericType[]>;

/** A matrix with a single column is held as a vector. */
export function numeric(base: Base, columns = 1, rows = 1): NumericType {
  return NUMERIC_TYPES[base][columns === 1 ? rows - 1 : (rows - 1) * 4 + columns - 1] as NumericType;
}

export const BOOL = numeric('bool');
export const INT = numeric('int');
export const FLOAT = numeric('float');
export const FLOAT4 = numeric('float', 4);

export const sameShape = (a: NumericType, b: NumericType): boolean => a.rows === b.rows && a.columns === b.columns;
export const withBase = (type: NumericType, base: Base): NumericType => numeric(base, type.columns, type.rows);
export const isFloat = ({ base }: NumericType): boolean => base === 'float' || base === 'half' || base === 'fixed';
export const isMatrix = (type: NumericType): boolean => type.rows > 1;
export const isScalar = (type: NumericType): boolean => type.rows === 1 && type.columns === 1;

export function arrayOf(element: Type, length: number): ArrayType {
  const [name, ...inner] = element.name.split('[');
  return { kind: 'array', name: [`${name}[${length}]`, ...inner].join('['), element, length };
}

/** As HLSL declares it, with an array's sizes after the name: `float3 points[4]`. */
export const declarationText = (typeName: string, name: string): string => typeName.replace(/\[|$/, ` ${name}$&`);

export function sameType(a: Type, b: Type): boolean {
  if (a.kind === 'array' && b.kind === 'array') return a.length === b.length && sameType(a.element, b.element);
  if (a.kind === 'texture' && b.kind === 'texture') return a.dimension === b.dimension && !a.texel === !b.texel;
  return a === b;
}

/** How many scalars it holds; NaN if it holds anything else. */
export function componentCount(type: Type): number {
  if (type.kind === 'numeric') return type.rows * type.columns;
  if (type.kind === 'array') return type.length * componentCount(type.element);
  if (type.kind === 'struct') return type.components;
  return NaN;
}

export function depthOf(type: Type): number {
  return type.kind === 'struct' ? type.depth : type.kind === 'array' ? 1 + depthOf(type.element) : 0;
}

const BASE_SPELLINGS: Record<string, Base> = {
  ...Object.fromEntries(BASES.map((base) => [base, base])),
  double: 'float',
  dword: 'uint',
  min16float: 'half',
  min10float: 'fixed',
  min16int: 'int',
  min12int: 'int',
  min16uint: 'uint',
  float16_t: 'half',
  int16_t: 'int',
  uint16_t: 'uint',
};

function* builtInTypes(): Generator<[string, Type]> {
  for (const [spelling, base] of Object.entries(BASE_SPELLINGS)) {
    yield [spelling, numeric(base)];
    for (const columns of SIZES) {
      yield [`${spelling}${columns}`, numeric(base, columns)];
      for (const rows of SIZES) yield [`${spelling}${rows}x${columns}`, numeric(base, columns, rows)];
    }
  }
  const samplers = { sampler: '2D', sampler1D: '2D', sampler2D: '2D', sampler3D: '3D', samplerCUBE: 'Cube' } as const;
  for (const [name, dimension] of Object.entries(samplers)) yield [name, { kind: 'texture', name, dimension }];
  for (const dimension of ['2D', '3D', 'Cube', '2DArray'] as const) {
    const name = `Texture${dimension}`;
    yield [name, { kind: 'texture', name, dimension, texel: FLOAT4 }];
  }
  for (const name of ['SamplerState', 'SamplerComparisonState']) yield [name, SAMPLER_STATE];
  yield ['vector', FLOAT4];
  yield ['matrix', numeric('float', 4, 4)];
  yield ['void', VOID];
}

export const BUILT_IN_TYPES: ReadonlyMap<string, Type> = new Map(builtInTypes());

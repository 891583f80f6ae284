import { nearestName } from '../../nearest-name';
import type { SourceRange } from '../../source';
import { constantValue } from '../constants';
import type { Token } from '../token';
import type { Expression } from '../tree';
import { INT, isMatrix, isScalar, numeric, type NumericType, type Type } from '../types';
import type { Context } from './context';
import { convert } from './conversions';
import { checkIntrinsic } from './intrinsic-calls';
import { renaming } from './unknown-names';

export function checkMember(context: Context, range: SourceRange, target: Expression, name: Token): Expression {
  const { type } = target;
  if (type.kind === 'numeric') {
    const components = isMatrix(type) ? matrixComponents(name.text, type) : vectorComponents(name.text, type);
    if (components) return { kind: 'swizzle', range, type: numeric(type.base, components.length), target, components };
    if (!isMatrix(type))
      return context.invalid(name, [target], 'bad-swizzle', [
        name.text,
        type.name,
        'xyzw'.slice(0, type.columns),
        'rgba'.slice(0, type.columns),
      ]);
  }
  const fields = type.kind === 'struct' ? type.fieldsByName : undefined;
  const field = fields?.get(name.text);
  if (field) {
    context.refer(name, field);
    return { kind: 'field', range, type: field.type, target, field };
  }
  const key = `${type.name}.${name.text}`;
  if (context.unknown.has(key) || context.log.isClosed) return context.invalid(name, [target]);
  context.unknown.add(key);
  const meant = nearestName(name.text, fields?.keys() ?? []);
  if (meant)
    return context.invalid(name, [target], 'unknown-field-near', [type.name, name.text, meant], renaming(name, meant));
  return context.invalid(name, [target], 'unknown-field', [type.name, name.text]);
}

function vectorComponents(text: string, { columns }: NumericType): number[] | undefined {
  if (text.length < 1 || text.length > 4) return undefined;
  const letters = 'xyzw'.includes(text.charAt(0)) ? 'xyzw' : 'rgba';
  const components = Array.from(text, (letter) => letters.indexOf(letter));
  return components.every((component) => component >= 0 && component < columns) ? components : undefined;
}

/** `_m01` counts from 0 and `_12` from 1. */
function matrixComponents(text: string, { rows, columns }: NumericType): number[] | undefined {
  if (!/^((_m[0-3]{2}){1,4}|(_[1-4]{2}){1,4})$/.test(text)) return undefined;
  const first = text.includes('m') ? 0 : 1;
  const places = [...text.matchAll(/(\d)(\d)/g)].map(([, row, column]) => ({
    row: Number(row) - first,
    column: Number(column) - first,
  }));
  const fits = places.every(({ row, column }) => row < rows && column < columns);
  return fits ? places.map(({ row, column }) => row * columns + column) : undefined;
}

export function checkIndex(context: Context, range: SourceRange, target: Expression, position: Expression): Expression {
  const { type } = target;
  if (type.kind === 'texture' && type.texel) return checkTexel(context, range, target, position);
  const contents = contentsOf(type);
  if (!contents) return context.invalid(range, [target, position], 'not-indexable', [type.name]);
  if (position.type.kind !== 'numeric' || !isScalar(position.type)) {
    return context.invalid(position.range, [target, position], 'cannot-convert', [position.type.name, 'int']);
  }
  const index = convert(context, position, INT);
  const value = constantValue(index);
  if (value < 0 || value >= contents.length) {
    return context.invalid(index.range, [target, index], 'index-out-of-range', [
      String(value),
      type.name,
      String(contents.length - 1),
    ]);
  }
  return { kind: 'index', range, type: contents.element, target, index };
}

function contentsOf(type: Type): { element: Type; length: number } | undefined {
  if (type.kind === 'array') return type;
  if (type.kind !== 'numeric') return undefined;
  return isMatrix(type)
    ? { element: numeric(type.base, type.columns), length: type.rows }
    : { element: numeric(type.base), length: type.columns };
}

/** `texture[place]` loads from the largest mip level. */
function checkTexel(context: Context, range: SourceRange, texture: Expression, position: Expression): Expression {
  const size = texture.type.kind === 'texture' && texture.type.dimension === '2D' ? 2 : 3;
  const level: Expression = { kind: 'literal', range, type: INT, value: 0, library: true };
  const parts = [convert(context, position, numeric('int', size)), level];
  return checkIntrinsic(context, range, '.Load', range, [
    texture,
    { kind: 'construction', range, type: numeric('int', size + 1), parts },
  ]);
}

import type { Variable } from '../hlsl/tree';
import { componentCount, isMatrix, type Type } from '../hlsl/types';
import { childrenOf, type TreeNode } from '../hlsl/walk';
import { Precedence, within } from './code';
import { emitExpression } from './expressions';
import type { Unit } from './unit';

/** Declares a global, and gives the statement with which `main` must set it, if any. */
export function declareGlobal(unit: Unit, variable: Variable): (() => string) | undefined {
  const { type, storage, value } = variable;
  const written = unit.shared.written.has(variable);
  if (type.kind === 'samplerState') return undefined;
  const name = unit.nameOf(variable);
  const declaration = unit.declaration(type, name);
  const initialiser = () => (value ? within(emitExpression(unit, value), Precedence.assignment) : '');

  if (storage === 'uniform' && canBeSet(type)) {
    // Unity lets a shader assign to a uniform, so such a shader works on a copy.
    const glslName = written ? `sw_set${name}` : name;
    const element = type.kind === 'array' ? type.element : type;
    unit.shared.uniforms.set(variable, {
      name: variable.name,
      glslName,
      type: unit.typeName(element),
      ...(type.kind === 'array' && { length: type.length }),
    });
    unit.write(`uniform ${unit.declaration(type, glslName)};`);
    if (!written) return undefined;
    unit.write(`${declaration};`);
    return () => `${name} = ${glslName};`;
  }
  if (type.kind === 'texture' && value) return void unit.aliases.set(variable, emitExpression(unit, value));
  if (Number.isNaN(componentCount(type))) return void unit.shared.log.error(variable.range, 'texture-as-value');
  if (storage === 'static' && type.kind === 'array' && value && !written && isTable(value) && !unit.recorder) {
    unit.constant = true;
    unit.write(`const ${declaration} = ${initialiser()};`);
    unit.constant = false;
    return undefined;
  }
  unit.write(`${declaration};`);
  return storage === 'static' && value ? () => `${name} = ${initialiser()};` : undefined;
}

/** A material cannot set a struct or an array of arrays, so these stay zero. */
function canBeSet(type: Type): boolean {
  const { kind } = type.kind === 'array' ? type.element : type;
  return kind === 'numeric' || kind === 'texture';
}

/** Nothing but numbers. Filling such an array for every pixel would be slow. */
function isTable(node: TreeNode): boolean {
  const plain =
    node.kind === 'conversion'
      ? node.type.kind === 'numeric' && !isMatrix(node.type)
      : node.kind === 'literal' || node.kind === 'construction';
  return plain && childrenOf(node).every(isTable);
}

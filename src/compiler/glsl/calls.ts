import { constantValue } from '../hlsl/constants';
import { isSmallPower } from '../hlsl/intrinsics';
import type { Call, Expression, IntrinsicCall } from '../hlsl/tree';
import { isMatrix, VOID } from '../hlsl/types';
import { atom, call, typed, type Code, type Value } from './code';
import { byRows, convert } from './conversions';
import { emitClip } from './discard';
import { emitExpression } from './expressions';
import { emitIntrinsic, emitSmallPower } from './intrinsics';
import { emitTextureCall } from './textures';
import type { Unit } from './unit';

export function emitIntrinsicCall(unit: Unit, { name, type, range, args: nodes }: IntrinsicCall): Code {
  const [first, second] = nodes;
  const exponent = name === 'pow' && second ? scalarConstant(second) : NaN;
  if (first && type.kind === 'numeric' && isSmallPower(exponent)) {
    const base = emitExpression(unit, first);
    return isMatrix(type)
      ? byRows(type, [base], (_, [row = base]) => emitSmallPower(unit, row, exponent))
      : emitSmallPower(unit, base, exponent);
  }
  noteSamplerStates(unit, nodes);
  const isSamplerState = (node: Expression) => node.type.kind === 'samplerState';
  const args = nodes.filter((node) => !isSamplerState(node)).map((node) => emitExpression(unit, node));
  if (name === 'clip' && args[0]) return emitClip(unit, range, args[0]);
  return (first?.type.kind === 'texture' ? emitTextureCall : emitIntrinsic)(unit, name, type, args);
}

/** Looks through the spreading of a scalar over a vector. */
function scalarConstant(node: Expression): number {
  return constantValue(node.kind === 'conversion' && !node.explicit ? node.operand : node);
}

export function emitCall(unit: Unit, { callee, args: nodes }: Call): Code {
  noteSamplerStates(unit, nodes);
  const name = unit.shared.names.of(callee);
  const pairs = callee.parameters.flatMap((parameter, k) => {
    const node = nodes[k];
    return node && parameter.type.kind !== 'samplerState' ? { parameter, arg: emitExpression(unit, node) } : [];
  });
  const args = pairs.map(({ arg }) => arg);
  if (pairs.every(({ parameter, arg }) => unit.typeName(parameter.type) === unit.typeName(arg.type)))
    return call(name, ...args);

  // GLSL does not convert what an `out` parameter hands back, so a function in between does.
  const slots = pairs.map(({ parameter: { type, direction }, arg }, k) => {
    const outer = typed(atom(`sw_outer${k}`), arg.type);
    const inner: Value = direction === 'in' ? outer : typed(atom(`sw_inner${k}`), type);
    return {
      inner,
      parameter: `${direction} ${unit.declaration(arg.type, outer.text)}`,
      before:
        direction === 'in'
          ? ''
          : `${unit.declaration(type, inner.text)}${direction === 'inout' ? ` = ${convert(unit, outer, type).text}` : ''}; `,
      after: direction === 'in' ? '' : `${outer.text} = ${convert(unit, inner, arg.type).text}; `,
    };
  });
  const adapter = `sw_call${name}`;
  const [keep, give] =
    callee.returnType === VOID
      ? ['', '']
      : [`${unit.declaration(callee.returnType, 'sw_result')} = `, 'return sw_result; '];
  const joined = (part: 'parameter' | 'before' | 'after', separator = '') =>
    slots.map((slot) => slot[part]).join(separator);
  const body = `${joined('before')}${keep}${call(name, ...slots.map(({ inner }) => inner)).text}; ${joined('after')}${give}`;
  const header = `${unit.typeName(callee.returnType)} ${adapter}(${joined('parameter', ', ')})`;
  unit.definitions.add(`${header};`);
  unit.adapters.add(`${header} { ${body}}`);
  return call(adapter, ...args);
}

/** A sampler state is passed right after its texture, and its name may ask for a filter and a wrap mode. */
function noteSamplerStates(unit: Unit, args: Expression[]): void {
  args.forEach((texture, k) => {
    const state = args[k + 1];
    if (texture.kind !== 'variable' || state?.kind !== 'variable' || texture.type.kind !== 'texture') return;
    if (state.type.kind === 'samplerState' && state.variable.storage === 'uniform')
      unit.shared.samplerStates.set(texture.variable, state.variable.name);
  });
}

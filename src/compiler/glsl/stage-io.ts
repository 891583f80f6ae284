import { BOOL, FLOAT, FLOAT4, INT, isFloat, withBase, type NumericType } from '../hlsl/types';
import { COLOUR_OUTPUT } from '../program';
import { atom, type Code } from './code';
import { resize } from './conversions';
import type { Slot } from './signature';
import { numericName, type Unit } from './unit';

const SYSTEM_INPUTS: Record<Unit['stage'], Record<string, [string, NumericType]>> = {
  vertex: { SV_VERTEXID0: ['gl_VertexID', INT], SV_INSTANCEID0: ['gl_InstanceID', INT] },
  fragment: {
    POSITION0: ['vec4(gl_FragCoord.xyz, 1.0 / gl_FragCoord.w)', FLOAT4],
    VPOS0: ['vec4(gl_FragCoord.xyz, 1.0 / gl_FragCoord.w)', FLOAT4],
    VFACE0: ['(gl_FrontFacing ? 1.0 : -1.0)', FLOAT],
    SV_ISFRONTFACE0: ['gl_FrontFacing', BOOL],
  },
};

const SYSTEM_OUTPUTS: Record<Unit['stage'], Record<string, [string, NumericType]>> = {
  vertex: { POSITION0: ['gl_Position', FLOAT4], PSIZE0: ['gl_PointSize', FLOAT] },
  fragment: {
    SV_TARGET0: [COLOUR_OUTPUT, FLOAT4],
    COLOR0: [COLOUR_OUTPUT, FLOAT4],
    SV_DEPTH0: ['gl_FragDepth', FLOAT],
  },
};

export const isSystemInput = ({ semantic }: Slot): boolean => semantic in SYSTEM_INPUTS.fragment;

export const attributeName = ({ semantic }: Slot): string | undefined =>
  /^(POSITION|NORMAL|TANGENT|COLOR)0$|^TEXCOORD[0-7]$/.test(semantic) ? `in_${semantic}` : undefined;

const varyingName = ({ semantic }: Slot): string => `vs_${semantic.replace(/^_+|_(?=_)/g, '')}`;
const varyingType = ({ type }: Slot): NumericType => (type.base === 'bool' ? withBase(type, 'int') : type);

export function varyingDeclaration(varying: Slot, direction: 'in' | 'out'): string {
  const flat = varying.flat || !isFloat(varying.type) ? 'flat ' : '';
  return `${flat}${direction} ${numericName(varyingType(varying))} ${varyingName(varying)};`;
}

/** What an input receives. Without a source it stays zero. */
export function readInput(unit: Unit, slot: Slot, varyings: Slot[]): Code | undefined {
  const system = SYSTEM_INPUTS[unit.stage][slot.semantic];
  // A bool that is bound to VFACE means the front, though -1 is true as well.
  if (system && slot.semantic === 'VFACE0' && slot.type === BOOL) return atom('gl_FrontFacing');
  if (system) return resize(atom(system[0]), system[1], slot.type);
  if (unit.stage === 'vertex') {
    const attribute = attributeName(slot);
    return attribute ? resize(atom(attribute), FLOAT4, slot.type) : undefined;
  }
  const varying = varyings.find(({ semantic }) => semantic === slot.semantic);
  return varying && resize(atom(varyingName(varying)), varyingType(varying), slot.type);
}

/** The statement that hands an output on, if anything takes it. */
export function writeOutput(unit: Unit, slot: Slot, varyings: Slot[]): string | undefined {
  const varying = unit.stage === 'vertex' && varyings.includes(slot);
  const [name, type] =
    (varying ? [varyingName(slot), varyingType(slot)] : SYSTEM_OUTPUTS[unit.stage][slot.semantic]) ?? [];
  return type && `${name} = ${resize(atom(slot.place), slot.type, type).text};`;
}

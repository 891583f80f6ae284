// How each field of a surface shader's Input gets its value.
import { componentCount, type Field } from '../../hlsl/types';
import type { SurfaceFacts } from './facts';

/** A value that the vertex stage hands on. */
export interface Varying {
  type: string;
  name: string;
  value: string;
  /** The field of the mesh that it reads. */
  reads?: string;
}

export interface InputPlan {
  uniforms: string[];
  varyings: Varying[];
  /** The fragment stage's statements that fill in `surfIN`. */
  assignments: string[];
}

function textureOf({ name, type }: Field, facts: SurfaceFacts): { texture: string; channel: string } | undefined {
  const [, set, texture = ''] = /^uv([2-4]?)(.+)$/.exec(name) ?? [];
  if (!(texture.startsWith('_') || facts.isDeclared(texture))) return undefined;
  return componentCount(type) >= 2 ? { texture, channel: `texcoord${set ? Number(set) - 1 : ''}` } : undefined;
}

function builtInValue(
  { name, semantic = '' }: Field,
  { writesNormal, hasCustomData }: SurfaceFacts,
): string | undefined {
  const inSurfaceSpace = (direction: string) => (writesNormal ? `mul(${direction}, tangentToWorld)` : direction);
  if (/^VFACE$/i.test(semantic)) return 'facing';
  if (/^SV_IsFrontFace$/i.test(semantic)) return 'facing > 0';
  if (name === 'worldPos') return 'worldPos';
  if (name === 'viewDir') return inSurfaceSpace('worldViewDir');
  if (name === 'lightDir' && !hasCustomData) return inSurfaceSpace('lightDir');
  // With a normal map, these two are only the start of WorldNormalVector and WorldReflectionVector.
  if (name === 'worldNormal') return writesNormal ? '0' : 'worldNormal';
  if (name === 'worldRefl') return writesNormal ? '-worldViewDir' : 'reflect(-worldViewDir, worldNormal)';
  if (name.startsWith('internalSurfaceTtoW')) return writesNormal ? `tangentToWorld[${name.at(-1)}]` : '0';
  return undefined;
}

function varyingOf(field: Field, facts: SurfaceFacts): Varying | undefined {
  const { name, semantic = '', type } = field;
  if (/^COLOR0?$/i.test(semantic) && facts.mesh.fieldsByName.has('color'))
    return { type: type.name, name, value: 'v.color', reads: 'color' };
  if (name === 'screenPos') return { type: 'float4', name, value: 'ComputeScreenPos(o.pos)' };
  return facts.hasCustomData ? { type: type.name, name, value: `customData.${name}` } : undefined;
}

export function planInputs(facts: SurfaceFacts): InputPlan {
  const plan: InputPlan = { uniforms: [], varyings: [], assignments: [] };
  for (const field of facts.input.fields) {
    const { name } = field;
    const { texture, channel } = textureOf(field, facts) ?? {};
    const value = builtInValue(field, facts);
    const varying = varyingOf(field, facts);
    if (texture) {
      if (!facts.isDeclared(`${texture}_ST`)) plan.uniforms.push(`float4 ${texture}_ST;`);
      plan.varyings.push({ type: 'float2', name, value: `TRANSFORM_TEX(v.${channel}, ${texture})`, reads: channel });
      plan.assignments.push(`surfIN.${name}.xy = IN.${name};`);
    } else if (value) {
      plan.assignments.push(`surfIN.${name}${componentCount(field.type) === 4 ? '.xyz' : ''} = ${value};`);
    } else if (varying) {
      plan.varyings.push({ ...varying, name: `input_${name}` });
      plan.assignments.push(`surfIN.${name} = IN.input_${name};`);
    }
  }
  return { ...plan, uniforms: [...new Set(plan.uniforms)] };
}

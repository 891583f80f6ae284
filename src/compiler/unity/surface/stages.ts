// The vertex and fragment functions of one pass of a surface shader, as HLSL that is meant to be read.
import { declarationText } from '../../hlsl/types';
import type { SurfaceFacts } from './facts';
import type { InputPlan, Varying } from './inputs';

export type SurfacePassKind = 'base' | 'add' | 'caster';
type Lines = (string | false | undefined | Lines)[];

const flatten = (lines: Lines): string[] =>
  lines.flatMap((line) => (Array.isArray(line) ? flatten(line) : typeof line === 'string' ? [line] : []));
export const textOf = (...lines: Lines): string => `${flatten(lines).join('\n')}\n`;
const braced = (head: string, body: Lines, tail = ''): Lines => [
  head,
  '{',
  flatten(body).map((line) => line && `    ${line}`),
  `}${tail}`,
  '',
];

export function varyingsOf({ writesNormal }: SurfaceFacts, inputs: InputPlan): Varying[] {
  const tangent = 'float4(UnityObjectToWorldDir(v.tangent.xyz), v.tangent.w * unity_WorldTransformParams.w)';
  return [
    {
      type: 'float3',
      name: 'worldPos',
      value: 'mul(unity_ObjectToWorld, float4(v.vertex.xyz, 1)).xyz',
      reads: 'vertex',
    },
    { type: 'float3', name: 'worldNormal', value: 'UnityObjectToWorldNormal(v.normal)', reads: 'normal' },
    ...(writesNormal ? [{ type: 'float4', name: 'worldTangent', value: tangent, reads: 'tangent' }] : []),
    ...inputs.varyings,
  ];
}

function vertexStage(kind: SurfacePassKind, facts: SurfaceFacts, varyings: Varying[]): Lines {
  const { options, input, mesh, hasCustomData } = facts;
  let slots = 0;
  const fields = varyings.map(({ type, name }) => {
    const slot = slots;
    slots += Number(/(\d)x\d(\[|$)/.exec(type)?.[1] ?? 1) * Number(/\[(\d+)/.exec(type)?.[1] ?? 1);
    return `${declarationText(type, name)} : TEXCOORD${slot};`;
  });
  const isLit = kind !== 'caster';
  const lightFields = isLit && [`SHADOW_COORDS(${slots})`, `UNITY_FOG_COORDS(${slots + 1})`];
  return [
    braced('struct v2f_surf', ['float4 pos : SV_POSITION;', fields, lightFields], ';'),
    braced(`v2f_surf vert_surf(${mesh.name} v)`, [
      hasCustomData && `${input.name} customData = (${input.name})0;`,
      options.vertex && `${options.vertex.text}(v${hasCustomData ? ', customData' : ''});`,
      'v2f_surf o = (v2f_surf)0;',
      isLit ? 'o.pos = UnityObjectToClipPos(v.vertex);' : 'TRANSFER_SHADOW_CASTER_NORMALOFFSET(o)',
      varyings.map(({ name, value }) => `o.${name} = ${value};`),
      isLit && ['TRANSFER_SHADOW(o)', 'UNITY_TRANSFER_FOG(o, o.pos);'],
      'return o;',
    ]),
  ];
}

function describeSurface({ options, input, output, writesNormal }: SurfaceFacts, inputs: InputPlan): Lines {
  return [
    'float3 worldPos = IN.worldPos;',
    'float3 worldNormal = normalize(IN.worldNormal);',
    'float3 worldViewDir = normalize(UnityWorldSpaceViewDir(worldPos));',
    'float3 lightDir = normalize(UnityWorldSpaceLightDir(worldPos));',
    writesNormal && [
      'float3 worldBinormal = cross(worldNormal, IN.worldTangent.xyz) * IN.worldTangent.w;',
      'float3x3 tangentToWorld = transpose(float3x3(IN.worldTangent.xyz, worldBinormal, worldNormal));',
    ],
    '',
    `${input.name} surfIN = (${input.name})0;`,
    inputs.assignments,
    `${output.name} o = (${output.name})0;`,
    output.fieldsByName.has('Occlusion') && 'o.Occlusion = 1;',
    `o.Normal.xyz = ${writesNormal ? 'float3(0, 0, 1)' : 'worldNormal'};`,
    `${options.surface.text}(surfIN, o);`,
    options.cutoff && `clip(o.Alpha - ${options.cutoff});`,
    '',
  ];
}

function applyLight(isBase: boolean, { options, lighting }: SurfaceFacts): Lines {
  const { name, takesGI, takesView } = lighting;
  const view = options.flags.has('halfasview') ? 'normalize(worldViewDir + lightDir)' : 'worldViewDir';
  const viewArgument = takesView ? `${view}, ` : '';
  const hasAmbient = isBase && !options.flags.has('noambient');
  if (!takesGI)
    return [
      `fixed4 c = ${name}(o, lightDir, ${viewArgument}atten);`,
      hasAmbient && 'c.rgb += o.Albedo * ShadeSH9(half4(o.Normal.xyz, 1));',
    ];
  return [
    'UnityGI gi = (UnityGI)0;',
    `gi.light.color = _LightColor0.rgb${isBase ? '' : ' * atten'};`,
    'gi.light.dir = lightDir;',
    'gi.light.ndotl = saturate(dot(o.Normal.xyz, lightDir));',
    isBase && [
      'UnityGIInput giInput = (UnityGIInput)0;',
      'giInput.light = gi.light;',
      'giInput.worldPos = worldPos;',
      'giInput.worldViewDir = worldViewDir;',
      'giInput.atten = atten;',
      'giInput.probeHDR[0] = unity_SpecCube0_HDR;',
      'giInput.probeHDR[1] = unity_SpecCube1_HDR;',
      `${name}_GI(o, giInput, gi);`,
      !hasAmbient && 'gi.indirect.diffuse = 0;',
    ],
    `fixed4 c = ${name}(o, ${viewArgument}gi);`,
  ];
}

function shade(isBase: boolean, facts: SurfaceFacts): Lines {
  const { finalColor, transparency, cutoff, flags } = facts.options;
  return [
    facts.writesNormal && 'o.Normal.xyz = normalize(mul(tangentToWorld, o.Normal.xyz));',
    'UNITY_LIGHT_ATTENUATION(atten, IN, worldPos)',
    applyLight(isBase, facts),
    isBase && 'c.rgb += o.Emission;',
    finalColor ? `${finalColor.text}(surfIN, o, c);` : 'UNITY_APPLY_FOG(IN.fogCoord, c);',
    !transparency && !cutoff && !flags.has('keepalpha') && 'UNITY_OPAQUE_ALPHA(c.a);',
    'return c;',
  ];
}

export function stagesOf(kind: SurfacePassKind, facts: SurfaceFacts, inputs: InputPlan): string {
  const { cutoff } = facts.options;
  const readsFacing = inputs.assignments.some((line) => line.includes('= facing'));
  return textOf(
    inputs.uniforms,
    cutoff && !facts.isDeclared(cutoff) ? `fixed ${cutoff};` : false,
    '',
    vertexStage(kind, facts, varyingsOf(facts, inputs)),
    braced(`fixed4 frag_surf(v2f_surf IN${readsFacing ? ', float facing : VFACE' : ''}) : SV_Target`, [
      describeSurface(facts, inputs),
      kind === 'caster' ? 'SHADOW_CASTER_FRAGMENT(IN)' : shade(kind === 'base', facts),
    ]),
  );
}

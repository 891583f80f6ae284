/**
 * HLSL's own functions. The capital letters in one signature all take the shape that the arguments share:
 * F holds floats, N any numbers, I integers and V floats in a vector; `bool*` is that shape in bool, and `scalar` one
 * of its components. In a texture's methods, C is a coordinate, D a direction in it, O an offset and P a texel's place.
 */
const DECLARATIONS: Record<string, string> = {
  'F(F)': `acos asin atan ceil cos cosh degrees exp exp2 floor frac log log2 log10 radians rcp round rsqrt saturate
    sin sinh sqrt tan tanh trunc ddx ddy ddx_coarse ddy_coarse ddx_fine ddy_fine fwidth`,
  'F(F,F)': 'atan2 fmod ldexp pow step',
  'F(F,F,F)': 'lerp smoothstep',
  'N(N)': 'abs',
  'N(N,N)': 'max min',
  'N(N,N,N)': 'clamp mad',
  'int*(N)': 'sign asint',
  'uint*(N)': 'asuint',
  'float*(N)': 'asfloat',
  'uint*(V)': 'f32tof16',
  'float*(I)': 'f16tof32',
  'I(I)': 'countbits reversebits firstbithigh firstbitlow',
  'bool*(F)': 'isfinite isinf isnan',
  'bool(N)': 'all any',
  'void(F)': 'clip',
  'void(V,out,out)': 'sincos',
  'V(V,out)': 'frexp modf',
  'V(V)': 'normalize',
  'V(V,V)': 'reflect',
  'V(V,V,V)': 'faceforward',
  'V(V,V,float)': 'refract',
  'scalar(V)': 'length',
  'scalar(V,V)': 'distance',
  'scalar(N,N)': 'dot',
  'scalar(F)': 'determinant',
  'transposed(N)': 'transpose',
  'product(N,N)': 'mul',
  'float3(float3,float3)': 'cross',
  'float4(float4,float4)': 'dst',
  'float4(float,float,float)': 'lit',
  'float4(sampler1D,float)': 'tex1D',
  'float4(sampler1D,float4)': 'tex1Dlod',
  'float4(sampler2D,float2)': 'tex2D',
  'float4(sampler2D,float4)': 'tex2Dbias tex2Dlod tex2Dproj',
  'float4(sampler2D,float3)': 'tex2Dproj',
  'float4(sampler2D,float2,float2,float2)': 'tex2D tex2Dgrad',
  'float4(sampler3D,float3)': 'tex3D',
  'float4(sampler3D,float4)': 'tex3Dbias tex3Dlod tex3Dproj',
  'float4(sampler3D,float3,float3,float3)': 'tex3D tex3Dgrad',
  'float4(samplerCUBE,float3)': 'texCUBE',
  'float4(samplerCUBE,float4)': 'texCUBEbias texCUBElod texCUBEproj',
  'float4(samplerCUBE,float3,float3,float3)': 'texCUBE texCUBEgrad',
  'texel(texture,SamplerState,C)': '.Sample',
  'texel(texture,SamplerState,C,O)': '.Sample',
  'texel(texture,SamplerState,C,float)': '.SampleBias .SampleLevel',
  'texel(texture,SamplerState,C,float,O)': '.SampleBias .SampleLevel',
  'texel(texture,SamplerState,C,D,D)': '.SampleGrad',
  'float(texture,SamplerState,C,float)': '.SampleCmp .SampleCmpLevelZero',
  'float4(texture,SamplerState,C)': '.Gather .GatherRed .GatherGreen .GatherBlue .GatherAlpha',
  'float(texture,SamplerState,D)': '.CalculateLevelOfDetail .CalculateLevelOfDetailUnclamped',
  'texel(texture,P)': '.Load',
  'void(texture,out,out)': '.GetDimensions',
  'void(texture,out,out,out)': '.GetDimensions',
};

export interface IntrinsicSignature {
  result: string;
  parameters: string[];
}

const signatures = new Map<string, IntrinsicSignature[]>();
for (const [declaration, names] of Object.entries(DECLARATIONS)) {
  const [result = '', ...parameters] = declaration.slice(0, -1).split(/[(,]/);
  for (const name of names.split(/\s+/))
    signatures.set(name, [...(signatures.get(name) ?? []), { result, parameters }]);
}

export const INTRINSICS: ReadonlyMap<string, IntrinsicSignature[]> = signatures;

/** Without the methods of textures. */
export const INTRINSIC_NAMES: readonly string[] = [...signatures.keys()].filter((name) => !name.startsWith('.'));

/** Those that look at neighbouring pixels or drop this one. */
export function needsFragmentStage(name: string, argumentCount: number): boolean {
  if (/^tex(1D|2D|3D|CUBE)(bias|proj)?$/.test(name)) return argumentCount === 2;
  return /^(dd[xy]|fwidth$|clip$|\.Calculate|\.Sample(Bias|Cmp)?$)/.test(name);
}

/** The index of the first argument that an intrinsic writes to, or Infinity. */
export function firstOutput(name: string): number {
  const index = signatures.get(name)?.[0]?.parameters.indexOf('out') ?? -1;
  return index < 0 ? Infinity : index;
}

const LARGEST_UNROLLED_POWER = 16;

/** Unity's compiler multiplies these out in `pow`, so a negative base works. */
export const isSmallPower = (exponent: number): boolean =>
  Number.isInteger(exponent) && Math.abs(exponent) <= LARGEST_UNROLLED_POWER;

import { draw, shader } from '../render/scenes';
import { test } from '../support/test';

export const URP = 'Packages/com.unity.render-pipelines.universal/';
export const CORE = 'Packages/com.unity.render-pipelines.core/ShaderLibrary/';

export const COS_30 = Math.sqrt(0.75);
/** On the quad it gives n·l = 0.5, and n·h = l·h = cos 30° seen from the front. */
export const SLANTED = { light: { direction: [COS_30, 0, 0.5], color: [1, 1, 1] } };

export const surface = (options, body, { input = 'float2 uv_MainTex;', before = '', ...rest } = {}) => {
  const output = `SurfaceOutput${/^Standard\w*/.exec(options)?.[0] ?? ''}`;
  const program = `CGPROGRAM
    #pragma surface surf ${options}
    struct Input { ${input} };
    ${before}
    void surf(Input IN, inout ${output} o) { ${body} }
    ENDCG`;
  return shader(program, rest);
};

/** A URP pass whose fragment stage has `uv`, `world`, `normal` and `fog` in `i`. */
export const urpPass = (body, declarations = '') => `Pass {
  Tags { "LightMode" = "UniversalForward" }
  HLSLPROGRAM
  #pragma vertex vert
  #pragma fragment frag
  #include "${URP}ShaderLibrary/Lighting.hlsl"
  ${declarations}
  struct Varyings {
    float4 pos : SV_POSITION; float2 uv : TEXCOORD0; float3 world : TEXCOORD1; float3 normal : TEXCOORD2; float fog : TEXCOORD3;
  };
  Varyings vert(float3 position : POSITION, float3 normal : NORMAL, float2 uv : TEXCOORD0) {
    VertexPositionInputs p = GetVertexPositionInputs(position);
    Varyings o = { p.positionCS, uv, p.positionWS, GetVertexNormalInputs(normal).normalWS, ComputeFogFactor(p.positionCS.z) };
    return o;
  }
  float4 frag(Varyings i) : SV_Target { ${body} }
  ENDHLSL
}`;

/** Draws each expression as a stripe of a quad that fills the picture, and checks its colour. */
export async function expectStripes(page, passOf, stripes) {
  const choices = stripes.map(([expression], k) => `if (stripe == ${k}) return float4((float3)(${expression}), 1);`);
  const body = `int stripe = i.uv.x * ${stripes.length};\n${choices.join('\n')} return 0;`;
  const { shows } = await draw(page, shader(passOf(body)), { scale: [2, 2, 2] });
  for (const [k, [expression, colour]] of stripes.entries()) {
    const expected = Array.isArray(colour) ? colour : [colour, colour, colour];
    await test.step(expression, () => shows(expected, (2 * k + 1) / stripes.length - 1, 0));
  }
}

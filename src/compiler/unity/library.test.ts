import { describe, expect, it } from 'vitest';
import { compile } from '../compile';
import { analyse } from '../hlsl/analyse';
import { Project } from '../passes/project';
import { wholeOf } from '../source';
import { compileText, errorsOf, EVERYTHING, shaderOf } from '../test-shaders';
import { INCLUDE_NAMES, loadLibrary } from './library';

const URP = 'Packages/com.unity.render-pipelines.universal/';
const URP_CORE = `#include "${URP}ShaderLibrary/Core.hlsl"\n`;
const VARIANTS = [
  '',
  'UNITY_COLORSPACE_GAMMA SHADOWS_SCREEN LIGHTPROBE_SH FOG_LINEAR _MAIN_LIGHT_SHADOWS _ADDITIONAL_LIGHTS _CLEARCOAT',
  'POINT FOG_EXP _ALPHATEST_ON _NORMALMAP _EMISSION _PARALLAXMAP _DETAIL_MULX2 _METALLICGLOSSMAP _OCCLUSIONMAP',
  'SPOT FOG_EXP2 _ALPHAPREMULTIPLY_ON _SPECULAR_SETUP _SPECGLOSSMAP _METALLICSPECGLOSSMAP _ADDITIONAL_LIGHTS_VERTEX',
  '_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A _SPECULARHIGHLIGHTS_OFF _GLOSSYREFLECTIONS_OFF _ENVIRONMENTREFLECTIONS_OFF',
];

function textIncluding(name) {
  if (!name.startsWith('Packages')) return `#include "UnityShaderUtilities.cginc"\n#include "${name}"`;
  return `${URP_CORE}${name.endsWith('Pass.hlsl') ? `#include "${URP}Shaders/LitInput.hlsl"\n` : ''}#include "${name}"`;
}

describe('the include files', () => {
  // A library function is checked only when it is called, so here the files pose as the reader's.
  it.each(INCLUDE_NAMES)('%s has no error in any function, under any keywords', async (name) => {
    await loadLibrary([name]);
    const project = new Project({});
    const include = (path, from) => {
      const file = project.include(path, { ...from, library: true });
      return file && { ...file, library: false };
    };
    const blocks = [wholeOf({ path: 'Test', text: textIncluding(name), library: false })];
    for (const keywords of VARIANTS) {
      const defines = Object.fromEntries(keywords.split(' ').map((keyword) => [keyword || 'NONE', '1']));
      const errors = analyse({ blocks, defines, include }).diagnostics.filter(({ severity }) => severity === 'error');
      expect(errors).toEqual([]);
    }
  });
});

describe('the built-in shaders', () => {
  const texts = Object.values(
    import.meta.glob('./shaders/*.shader', { query: '?raw', import: 'default', eager: true }),
  );
  it.each(texts.map((text) => /Shader "(.*)"/.exec(text)[1]))('%s draws as a Fallback', async (name) => {
    const files = { main: `Shader "Test" { Fallback "${name}" }` };
    const shader = await compile({ main: 'main', files, environment: EVERYTHING });
    expect(shader.diagnostics).toEqual([]);
    expect(shader.passes[0].role).toBe('forward');
    expect(shader.passes.every(({ range }) => range.file === 'main')).toBe(true);
  });
});

describe('URP', () => {
  const urp = (declarations, colour) =>
    shaderOf(`Pass { HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      ${URP_CORE}${declarations}
      float4 vert(float4 p : POSITION) : SV_POSITION { return TransformObjectToHClip(p.xyz); }
      half4 frag() : SV_Target { return ${colour}; }
      ENDHLSL }`);

  it('has no fixed types, unless the shader defines them', async () => {
    expect(await errorsOf(urp('', 'fixed4(1, 1, 1, 1)'))).toEqual([['fixed-in-urp', 'fixed4']]);
    for (const definition of ['#define fixed4 half4', '#include "HLSLSupport.cginc"']) {
      const earlier = urp('', 'fixed4(1, 1, 1, 1)').replace('#include', `${definition}\n#include`);
      expect([await errorsOf(earlier), await errorsOf(urp(definition, 'fixed4(1, 1, 1, 1)'))]).toEqual([[], []]);
    }
  });

  it.each(['', 'SAMPLER(sampler_LinearClamp);', 'SamplerState sampler_LinearClamp;'])(
    'has the shared samplers, with %j',
    async (declaration) => {
      const { passes } = await compileText(urp(`${declaration} TEXTURE2D(_T);`, '_T.Sample(sampler_LinearClamp, 0)'));
      expect(passes[0].program.uniforms.find(({ name }) => name === '_T').samplerState).toBe('sampler_LinearClamp');
    },
  );

  it('leaves the names of Lighting.hlsl to a shader that does not include it', async () => {
    expect(await errorsOf(urp('struct Light { half4 c; }; struct SurfaceData { Light l; };', '1'))).toEqual([]);
  });
});

import type { ProgramSource } from '../hlsl/analysis';
import { pragmaNamed } from '../hlsl/pragmas';
import type { Environment, LightKind } from '../result';
import { generatedBlock } from '../unity/library';
import { upgradeTokens, withoutOldUrpDeclarations } from '../unity/upgrades';
import { engineKeywords, keywordDefines } from './keywords';
import type { PassOutline } from './outline';
import type { Project } from './project';

/** What every pass of one compile shares. */
export interface Setting {
  project: Project;
  environment: Environment;
  /** The material's. */
  keywords: string[];
}

/** Unity puts this before every CGPROGRAM, but not before an HLSLPROGRAM. */
const CG_PRELUDE = generatedBlock('Prelude', '#include "UnityShaderUtilities.cginc"\n');

const PLATFORM = {
  SHADER_API_GLCORE: '1',
  SHADER_API_DESKTOP: '1',
  UNITY_VERSION: '202230',
  UNITY_NO_DXT5nm: '1',
  UNITY_PBS_USE_BRDF1: '1',
};

const PASS_MACROS = new Map([
  ['forwardbase', 'UNITY_PASS_FORWARDBASE'],
  ['forwardadd', 'UNITY_PASS_FORWARDADD'],
  ['shadowcaster', 'UNITY_PASS_SHADOWCASTER'],
  ['deferred', 'UNITY_PASS_DEFERRED'],
  ['meta', 'UNITY_PASS_META'],
]);

/** An additive pass is compiled for one kind of light. Where it is only checked, any kind will do. */
export function programSource(pass: PassOutline, setting: Setting, kind: LightKind = 'point'): ProgramSource {
  const light = pass.lightMode === 'forwardadd' ? kind : undefined;
  const { project, environment, keywords } = setting;
  const target = Number(pragmaNamed(pass.pragmas, 'target')?.words[0]?.text) || 2.5;
  const passMacro = PASS_MACROS.get(pass.lightMode);
  const isCg = pass.code?.language !== 'HLSL' || pass.surface !== undefined;
  const text = pass.code?.code.file.text ?? '';
  const isUrp = !isCg && !text.includes('UnityCG.cginc') && project.mentions('com.unity.render-pipelines');
  const rewrite = isUrp ? withoutOldUrpDeclarations : upgradeTokens;
  return {
    blocks: isCg ? [CG_PRELUDE, ...pass.blocks] : pass.blocks,
    defines: {
      ...PLATFORM,
      SHADER_TARGET: String(Math.round(target * 10)),
      ...(environment.colorSpace === 'gamma' && { UNITY_COLORSPACE_GAMMA: '1' }),
      ...(passMacro && { [passMacro]: '1' }),
      ...keywordDefines(pass.pragmas, [...keywords, ...engineKeywords(pass.lightMode, light, environment)]),
    },
    include: (path, from) => project.include(path, from),
    ...((isUrp || !text.includes('UNITY_SHADER_NO_UPGRADE')) && { rewrite }),
  };
}

// A surface shader becomes ordinary passes: generated code goes around the reader's own, whose ranges stay theirs.
import { Log } from '../../diagnostics';
import type { Analysis } from '../../hlsl/analysis';
import type { PragmaLine } from '../../hlsl/pragmas';
import { Recent } from '../../recent';
import { parseShader } from '../../shaderlab/parser';
import type { Scope } from '../../shaderlab/tree';
import type { SourceBlock } from '../../source';
import { generatedBlock, loadLibrary } from '../library';
import { surfaceFacts } from './facts';
import { planInputs } from './inputs';
import { readOptions, type SurfaceOptions, type Transparency } from './options';
import { stagesOf, textOf, varyingsOf, type SurfacePassKind } from './stages';

export interface GeneratedCode {
  before: SourceBlock;
  after: SourceBlock;
}

export interface SurfacePass {
  /** The pass's name, tags and render state, as ShaderLab. */
  header: string;
  scope: Scope;
  /** Pragmas and includes. With them the reader's code can be checked, which the rest depends on. */
  opening: SourceBlock;
  generate(analysis: Analysis, log: Log): GeneratedCode | undefined;
}

const BLENDS: Record<Transparency, { base: string; add: string }> = {
  fade: { base: 'SrcAlpha OneMinusSrcAlpha', add: 'SrcAlpha One' },
  premultiplied: { base: 'One OneMinusSrcAlpha', add: 'One One' },
  'decal-add': { base: 'One One', add: 'One One' },
  'decal-blend': { base: 'SrcAlpha OneMinusSrcAlpha', add: 'SrcAlpha One' },
};

const FRAME_MACROS = `#ifdef SURFACE_WRITES_NORMAL
#define WorldNormalVector(data, normal) mul(half3x3(data.internalSurfaceTtoW0, data.internalSurfaceTtoW1, data.internalSurfaceTtoW2), (half3)(normal))
#define WorldReflectionVector(data, normal) reflect(data.worldRefl, WorldNormalVector(data, normal))
#else
#define WorldNormalVector(data, normal) (normal)
#define WorldReflectionVector(data, normal) data.worldRefl
#endif
#define INTERNAL_DATA half3 internalSurfaceTtoW0; half3 internalSurfaceTtoW1; half3 internalSurfaceTtoW2;`;

const blocks = new Recent<SourceBlock>(32);

/** Equal text gives the same object, so that the work on it is kept. */
function blockOf(name: string, text: string): SourceBlock {
  return blocks.get(name + text) ?? blocks.set(name + text, generatedBlock(name, text));
}

function headerOf(kind: SurfacePassKind, { transparency }: SurfaceOptions): string {
  if (kind === 'caster') return textOf('Name "ShadowCaster"', 'Tags { "LightMode" = "ShadowCaster" }', 'ZWrite On');
  const blend = transparency ? BLENDS[transparency][kind] : kind === 'add' && 'One One';
  return textOf(
    'Name "FORWARD"',
    `Tags { "LightMode" = "${kind === 'base' ? 'ForwardBase' : 'ForwardAdd'}" }`,
    blend && ['ZWrite Off', `Blend ${blend}`],
    transparency && 'ColorMask RGB',
  );
}

function openingOf(kind: SurfacePassKind, { transparency, flags, isPhysical }: SurfaceOptions): string {
  const isUnshadowed = flags.has('noshadow') || transparency === 'fade' || transparency === 'premultiplied';
  const variants = { base: `fwdbase${isUnshadowed ? ' noshadow' : ''}`, add: 'fwdadd', caster: 'shadowcaster' };
  return textOf(
    '#pragma vertex vert_surf',
    '#pragma fragment frag_surf',
    `#pragma multi_compile_${variants[kind]}`,
    kind !== 'caster' && !flags.has('nofog') && '#pragma multi_compile_fog',
    transparency === 'fade' && '#define _ALPHABLEND_ON 1',
    transparency === 'premultiplied' && '#define _ALPHAPREMULTIPLY_ON 1',
    '#include "UnityCG.cginc"',
    '#include "Lighting.cginc"',
    isPhysical && '#include "UnityPBSLighting.cginc"',
    '#include "AutoLight.cginc"',
    FRAME_MACROS,
  );
}

function generate(kind: SurfacePassKind, options: SurfaceOptions, analysis: Analysis, log: Log) {
  const facts = surfaceFacts(analysis, options, log);
  if (!facts) return undefined;
  const { mesh } = facts;
  const inputs = planInputs(facts);
  const lacking = varyingsOf(facts, inputs).find(({ reads }) => reads && !mesh.fieldsByName.has(reads))?.reads;
  if (lacking) return void log.error(mesh.range, 'surface-field-missing', [mesh.name, lacking]);
  return {
    before: blockOf('Surface', facts.writesNormal ? '#define SURFACE_WRITES_NORMAL\n' : ''),
    after: blockOf('Stages', stagesOf(kind, facts, inputs)),
  };
}

export async function surfacePasses(pragma: PragmaLine, log: Log): Promise<SurfacePass[]> {
  const options = readOptions(pragma, log);
  if (!options) return [];
  await loadLibrary(['Lighting.cginc']);
  const kinds: SurfacePassKind[] = ['base'];
  if (!options.flags.has('noforwardadd')) kinds.push('add');
  if (options.flags.has('addshadow')) kinds.push('caster');
  return kinds.map((kind) => {
    const header = headerOf(kind, options);
    const { file } = generatedBlock('Pass', `Shader "" { SubShader { Pass { ${header} } } }`);
    return {
      header,
      scope: parseShader(file, new Log()).root.children[0]?.children[0] as Scope,
      opening: blockOf('Opening', openingOf(kind, options)),
      generate: (analysis, passLog) => generate(kind, options, analysis, passLog),
    };
  });
}

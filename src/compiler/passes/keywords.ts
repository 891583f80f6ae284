import type { PragmaLine } from '../hlsl/pragmas';
import type { Environment, LightKind, Property } from '../result';
import { drawerKeywords } from './drawers';

const LIGHT_KINDS = ['POINT', 'DIRECTIONAL', 'SPOT'];
const FORWARD_BASE = [['DIRECTIONAL'], ['', 'LIGHTPROBE_SH'], ['', 'SHADOWS_SCREEN']];

/** Unity's shortcuts, without the keywords that no scene of ours switches on. */
const SHORTCUTS = new Map([
  ['multi_compile_fwdbase', FORWARD_BASE],
  ['multi_compile_fwdbase_fullshadows', FORWARD_BASE],
  ['multi_compile_fwdbasealpha', FORWARD_BASE.slice(0, 2)],
  ['multi_compile_fwdadd', [LIGHT_KINDS]],
  ['multi_compile_fwdadd_fullshadows', [LIGHT_KINDS]],
  ['multi_compile_lightpass', [LIGHT_KINDS]],
  ['multi_compile_shadowcaster', [['SHADOWS_DEPTH']]],
  ['multi_compile_fog', [['', 'FOG_LINEAR', 'FOG_EXP', 'FOG_EXP2']]],
]);

const KEYWORD_PRAGMA = /^(multi_compile|shader_feature|dynamic_branch)(_local)?(_vertex|_fragment)?$/;

/** Keywords that the engine sets, never a material. */
const ENGINE_KEYWORD = new RegExp(
  '^(POINT$|SPOT$|DIRECTIONAL$|SHADOWS_|FOG_(LINEAR|EXP)|(DIR|DYNAMIC)?LIGHTMAP_|LIGHTPROBE_|VERTEXLIGHT_ON|LOD_FADE|' +
    'UNITY_|DEBUG_DISPLAY|EVALUATE_SH|_(MAIN_LIGHT|ADDITIONAL_LIGHT|SHADOWS_SOFT|MIXED_LIGHTING|SCREEN_SPACE_OCC|' +
    'CASTING_PUNCTUAL|REFLECTION_PROBE|LIGHT_(LAYERS|COOKIES)|FORWARD_PLUS|CLUSTER_LIGHT|DBUFFER|GBUFFER))',
);

/** The sets that a pragma declares; '' stands for no keyword. */
function setsOf({ name, words }: PragmaLine): string[][] {
  if (name === 'multi_compile_fwdbase' && words.some(({ text }) => text === 'noshadow'))
    return FORWARD_BASE.slice(0, 2);
  if (!KEYWORD_PRAGMA.test(name)) return SHORTCUTS.get(name) ?? [];
  const set = words.map(({ text }) => (/^_+$/.test(text) ? '' : text));
  return [set.length === 1 && !name.startsWith('multi_compile') ? ['', ...set] : set];
}

export function engineKeywords(lightMode: string, light: LightKind | undefined, scene: Environment): string[] {
  if (lightMode === 'shadowcaster') return ['SHADOWS_DEPTH'];
  const keywords = [(light ?? 'directional').toUpperCase(), '_SHADOWS_SOFT'];
  if (scene.fog) keywords.push(`FOG_${scene.fog.toUpperCase()}`);
  if (scene.lights.length > 0) keywords.push('_ADDITIONAL_LIGHTS');
  if (scene.shadows) keywords.push('_MAIN_LIGHT_SHADOWS', '_MAIN_LIGHT_SHADOWS_CASCADE');
  // A pass without a LightMode is drawn along with the base pass, and gets its keywords if it asks for them.
  if (['forwardbase', 'always', ''].includes(lightMode))
    keywords.push('LIGHTPROBE_SH', ...(scene.shadows ? ['SHADOWS_SCREEN'] : []));
  return keywords;
}

/** From each set, the keyword that is switched on, or else its first. A `dynamic_branch` keyword is a value. */
export function keywordDefines(pragmas: PragmaLine[], enabled: string[]): Record<string, string> {
  const skipped = pragmas.flatMap(({ name, words }) => (name === 'skip_variants' ? words.map(({ text }) => text) : []));
  const defines: Record<string, string> = {};
  for (const pragma of pragmas) {
    for (const set of setsOf(pragma)) {
      const chosen = enabled.find((keyword) => set.includes(keyword) && !skipped.includes(keyword)) ?? set[0];
      if (pragma.name.startsWith('dynamic_branch')) for (const keyword of set) if (keyword) defines[keyword] = '0';
      if (chosen) defines[chosen] = '1';
    }
  }
  return defines;
}

/** The sets that neither the engine nor a drawer chooses from, so the reader must. */
export function freeKeywordSets(pragmas: PragmaLine[], properties: Property[]): string[][] {
  const driven = new Set(properties.flatMap(drawerKeywords).filter(Boolean));
  const isFree = (keyword: string) => !driven.has(keyword) && !ENGINE_KEYWORD.test(keyword);
  const sets = pragmas.flatMap(setsOf).filter((set) => set.length > 1 && set.every(isFree));
  return [...new Map(sets.map((set) => [set.join(), set])).values()];
}

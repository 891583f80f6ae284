// What Unity's importer rewrites in the shaders of its older versions.
import type { Log } from '../diagnostics';
import type { Token } from '../hlsl/token';
import { spanning } from '../source';

const RENAMED = new Map([
  ['_Object2World', 'unity_ObjectToWorld'],
  ['_World2Object', 'unity_WorldToObject'],
  ['_World2Shadow', 'unity_WorldToShadow[0]'],
  ['unity_World2Shadow', 'unity_WorldToShadow'],
  ['_LightMatrix0', 'unity_WorldToLight'],
  ['_CameraToWorld', 'unity_CameraToWorld'],
  ['_WorldToCamera', 'unity_WorldToCamera'],
  ['_Projector', 'unity_Projector'],
  ['_ProjectorClip', 'unity_ProjectorClip'],
  ['UNITY_INSTANCE_ID', 'UNITY_VERTEX_INPUT_INSTANCE_ID'],
  ['samplerRECT', 'sampler2D'],
  ['texRECT', 'tex2D'],
  ['texRECTproj', 'tex2Dproj'],
]);

const NOW_BUILT_IN = new Set([
  ...['_Object2World', '_World2Object', '_CameraToWorld', '_WorldToCamera', '_WorldSpaceCameraPos'],
  ...['unity_Scale', 'unity_Lightmap', 'unity_LightmapInd', 'unity_LightmapST', 'unity_DynamicLightmapST'],
]);

const spells = (tokens: readonly Token[], index: number, ...texts: string[]): boolean =>
  texts.every((text, offset) => tokens[index + offset]?.text === text);

/** A dropped declaration leaves its semicolon, on a line of its own, so that what follows joins no directive. */
const leftOf = (token: Token): Token[] => (token.text === ';' ? [{ ...token, startsLine: true }] : []);

/** How many tokens declare a variable that Unity now declares itself. */
function oldDeclarationLength(tokens: readonly Token[], index: number): number {
  const type = tokens[index]?.text === 'uniform' ? index + 1 : index;
  const declares = NOW_BUILT_IN.has(tokens[type + 1]?.text ?? '') && tokens[type + 2]?.text === ';';
  return declares && /^(float|half|fixed|sampler)/.test(tokens[type]?.text ?? '') ? type + 3 - index : 0;
}

/** The old form that starts at a token: how many tokens it has, and what replaces them. */
function oldFormAt(tokens: readonly Token[], index: number): { length: number; text: string } | undefined {
  const { text } = tokens[index] as Token;
  const renamed = RENAMED.get(text);
  if (renamed) return { length: 1, text: renamed };
  if (text === 'mul' && spells(tokens, index + 1, '(', 'UNITY_MATRIX_MVP', ','))
    return { length: 4, text: 'UnityObjectToClipPos(' };
  if (text === 'unity_Scale' && spells(tokens, index + 1, '.', 'w')) return { length: 3, text: '1.0' };
  if (text === 'UNITY_ACCESS_INSTANCED_PROP' && spells(tokens, index + 3, ')'))
    return { length: 2, text: 'UNITY_ACCESS_INSTANCED_PROP(Props, ' };
  return undefined;
}

export function upgradeTokens(tokens: readonly Token[], log: Log): readonly Token[] {
  const upgraded: Token[] = [];
  // Most shaders have no old form, and are not copied.
  let copied = 0;
  for (let index = 0; index < tokens.length;) {
    const first = tokens[index] as Token;
    const dropped = first.kind === 'name' && first.startsLine ? oldDeclarationLength(tokens, index) : 0;
    const old = first.kind === 'name' && !dropped ? oldFormAt(tokens, index) : undefined;
    if (!dropped && !old) {
      index++;
      continue;
    }

    for (const token of tokens.slice(copied, index)) upgraded.push(token);
    const taken = tokens.slice(index, (index += old?.length ?? dropped));
    copied = index;
    const range = spanning(first, taken.at(-1) ?? first);
    const fix = [{ ...range, text: old?.text ?? '' }];
    if (old) log.hint(range, 'upgraded-on-import', [taken.map(({ text }) => text).join(''), old.text], fix);
    else log.hint(range, 'declaration-upgraded', [taken.at(-2)?.text ?? ''], fix);
    if (!old) upgraded.push(...taken.flatMap(leftOf));
    old?.text.match(/[\w.]+|\S/g)?.forEach((text, position) => {
      const kind = /^\d/.test(text) ? 'number' : /^\w/.test(text) ? 'name' : 'punctuation';
      const spacing = position > 0 && { startsLine: false, afterSpace: false };
      upgraded.push({ ...first, ...range, ...spacing, kind, text, library: kind === 'number' });
    });
  }
  return copied === 0 ? tokens : upgraded.concat(tokens.slice(copied));
}

const DECLARED_BY_NEWER_URP =
  /^(sampler_(Point|Linear|Trilinear)(Clamp|Repeat)|_(BaseMap|(Blit|CameraDepth|CameraOpaque)Texture)_TexelSize)$/;

/** Drops declarations that shaders for older versions of URP make, and that newer versions and our library have. */
export function withoutOldUrpDeclarations(tokens: readonly Token[]): readonly Token[] {
  const dropped = new Set<number>();
  tokens.forEach(({ text }, index) => {
    if (!DECLARED_BY_NEWER_URP.test(text)) return;
    const isPlain =
      /^(SamplerState|float4|half4)$/.test(tokens[index - 1]?.text ?? '') && spells(tokens, index + 1, ';');
    const isMacro = spells(tokens, index - 2, 'SAMPLER', '(', text, ')', ';');
    const reach = isMacro ? 2 : isPlain ? 1 : -1;
    for (let offset = -reach; offset <= reach; offset++) dropped.add(index + offset);
    if (isPlain && spells(tokens, index - 2, 'uniform')) dropped.add(index - 2);
  });
  return dropped.size === 0 ? tokens : tokens.flatMap((token, index) => (dropped.has(index) ? leftOf(token) : token));
}

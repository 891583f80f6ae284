import { nearestName } from '../../nearest-name';
import { rangeOf } from '../../source';
import { INTRINSIC_NAMES } from '../intrinsics';
import type { Token } from '../token';
import type { GlobalSymbol } from '../tree';
import { BUILT_IN_TYPES } from '../types';
import type { Context } from './context';

const FROM_GLSL = new Map(
  Object.entries({
    mix: 'lerp',
    fract: 'frac',
    mod: 'fmod',
    inversesqrt: 'rsqrt',
    dFdx: 'ddx',
    dFdy: 'ddy',
    texture2D: 'tex2D',
    textureCube: 'texCUBE',
    iTime: '_Time.y',
    iResolution: '_ScreenParams',
    ...Object.fromEntries(
      [2, 3, 4].flatMap((size) => [
        [`vec${size}`, `float${size}`],
        [`ivec${size}`, `int${size}`],
        [`uvec${size}`, `uint${size}`],
        [`bvec${size}`, `bool${size}`],
        [`mat${size}`, `float${size}x${size}`],
      ]),
    ),
  }) as [string, string][],
);

/** The names that people most often use without their include file. */
const FROM_INCLUDES: [RegExp, string][] = [
  [/^(_LightColor0|_SpecColor)$/, 'Lighting.cginc'],
  [
    /^(SHADOW_(COORDS|ATTENUATION)|TRANSFER_SHADOW|UNITY_LIGHT_ATTENUATION|LIGHT(ING_COORDS|_ATTENUATION))$/,
    'AutoLight.cginc',
  ],
  [
    /^(appdata_(base|tan|full|img)|TRANSFORM_TEX|UnityObjectToWorld(Normal|Dir)|UnityWorldSpace(View|Light)Dir)$/,
    'UnityCG.cginc',
  ],
  [
    /^(UnpackNormal|ComputeScreenPos|(World|Obj)Space(View|Light)Dir|UNITY_PI|UNITY_FOG_COORDS|v2f_img)$/,
    'UnityCG.cginc',
  ],
];

const includeFor = (name: string): string | undefined => FROM_INCLUDES.find(([names]) => names.test(name))?.[1];

/** Replaces a name, unless a macro put it there. */
export function renaming(name: Token, text: string) {
  return name.spelling ? undefined : [{ ...rangeOf(name), text }];
}

/** Reports a name that nothing declares, with the likeliest cure. */
export function reportUnknown(context: Context, name: Token, wanted: GlobalSymbol['kind']): void {
  const { log, unknown } = context;
  const twin = FROM_GLSL.get(name.text);
  if (twin) return log.error(name, 'glsl-name', [name.text, twin], renaming(name, twin));
  if (!name.text || unknown.has(name.text) || log.isClosed) return;
  unknown.add(name.text);
  const include = includeFor(name.text);
  if (include) return log.error(name, 'needs-include', [name.text, include]);

  const declared = context.visibleSymbols().filter(({ kind }) => kind === wanted);
  const types = wanted === 'variable' ? [] : BUILT_IN_TYPES.keys();
  const candidates = [
    ...declared.map((symbol) => symbol.name),
    ...(wanted === 'function' ? INTRINSIC_NAMES : []),
    ...types,
  ];
  const meant = nearestName(name.text, candidates);
  if (meant) log.error(name, 'unknown-name-near', [name.text, meant], renaming(name, meant));
  else log.error(name, `unknown-${wanted}`, [name.text]);
}

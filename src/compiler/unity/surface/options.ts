import type { Log } from '../../diagnostics';
import type { PragmaLine, PragmaWord } from '../../hlsl/pragmas';

export type Transparency = 'fade' | 'premultiplied' | 'decal-add' | 'decal-blend';

/** What `#pragma surface` asks for. */
export interface SurfaceOptions {
  surface: PragmaWord;
  model: PragmaWord;
  isPhysical: boolean;
  /** The function that `vertex:` names. */
  vertex?: PragmaWord | undefined;
  finalColor?: PragmaWord | undefined;
  /** The variable that `alphatest:` names. */
  cutoff?: string | undefined;
  transparency?: Transparency | undefined;
  flags: Set<string>;
}

const KNOWN = new Set(
  (
    'alpha alphatest keepalpha decal vertex finalcolor finalprepass finalgbuffer addshadow fullforwardshadows ' +
    'tessellate tessphong exclude_path noshadow noambient novertexlights nolightmap nodynlightmap nodirlightmap ' +
    'nofog nometa noforwardadd nolppv noshadowmask noinstancing softvegetation interpolateview halfasview ' +
    'approxview dualforward dithercrossfade'
  ).split(' '),
);

function transparencyOf(values: Map<string, PragmaWord>, isPhysical: boolean): Transparency | undefined {
  const decal = values.get('decal')?.text;
  const alpha = values.get('alpha')?.text;
  if (decal !== undefined) return decal === 'add' ? 'decal-add' : 'decal-blend';
  if (alpha === undefined) return undefined;
  return alpha === 'premul' || (isPhysical && (alpha === '' || alpha === 'auto')) ? 'premultiplied' : 'fade';
}

export function readOptions({ words, range }: PragmaLine, log: Log): SurfaceOptions | undefined {
  const [surface, model, ...rest] = words;
  if (!surface || !model) return void log.error(range, 'surface-pragma');
  const values = new Map<string, PragmaWord>();
  for (const word of rest) {
    const [name = '', text = ''] = word.text.split(':');
    if (!KNOWN.has(name)) log.warning(word, 'surface-option', [name]);
    values.set(name, { ...word, text });
  }
  const isPhysical = model.text === 'Standard' || model.text === 'StandardSpecular';
  return {
    surface,
    model,
    isPhysical,
    vertex: values.get('vertex'),
    finalColor: values.get('finalcolor'),
    cutoff: values.get('alphatest')?.text,
    transparency: transparencyOf(values, isPhysical),
    flags: new Set(values.keys()),
  };
}

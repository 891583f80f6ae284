// Features that WebGL2 lacks or that we leave out. Each gets one message, which names it.
import { errorAt, isError, type Diagnostic } from '../diagnostics';
import { pragmaNamed } from '../hlsl/pragmas';
import type { MessageCode } from '../messages/catalogue';
import type { SourceRange } from '../source';
import { keywordOf, type PassOutline } from './outline';
import type { Project } from './project';

export interface LeftOut {
  at: SourceRange;
  code: MessageCode;
}

const BY_PRAGMA = new Map<string, MessageCode>([
  ['geometry', 'left-out-geometry'],
  ['hull', 'left-out-tessellation'],
  ['domain', 'left-out-tessellation'],
  ['raytracing', 'left-out-ray-tracing'],
]);

const BY_TEXT: [RegExp, MessageCode][] = [
  [/^((RW|Append|Consume)?(Structured|ByteAddress)Buffer|RWBuffer|RWTexture\w+)$/, 'left-out-buffers'],
  [/\bTessellation\.cginc/i, 'left-out-tessellation'],
  [/render-pipelines\.high-definition/, 'left-out-hdrp'],
  [/UnityDeferredLibrary\.cginc/i, 'left-out-deferred'],
  [/(Terrain(Engine|Tool|Preview|Splatmap\w+)|UnityBuiltin\dxTreeLibrary|SpeedTree\w+)\.cginc/i, 'left-out-terrain'],
  [/com\.unity\.shadergraph|Editor\/ShaderGraph/, 'left-out-shader-graph'],
  [/PostProcessing\/Shaders/, 'left-out-post-processing'],
  [/(UnityStandard|Lit|Unlit|Universal)Meta(Pass)?\.(cginc|hlsl)/, 'left-out-baking'],
  [/UnityCustomRenderTexture\.cginc/i, 'left-out-custom-render-texture'],
  [/UnityStandardParticle\w+\.cginc|\/Particles\w*\.hlsl/i, 'left-out-particles'],
  [/\/Shaders\/2D\/Include\//, 'left-out-2d'],
];

/** What a pass needs that we lack, as far as that shows without compiling it. */
export function leftOutOf(outline: PassOutline): LeftOut | undefined {
  const { code, pragmas, scopes, lightMode } = outline;
  if (code?.language === 'GLSL') return { at: code.keyword, code: 'left-out-glsl' };
  if (/^(deferred|prepass|universalgbuffer)/.test(lightMode))
    return { at: keywordOf(outline), code: 'left-out-deferred' };
  const pass = scopes.at(-1);
  const isFixed = pass?.kind === 'Pass' && (!code || !pragmaNamed(pragmas, 'fragment'));
  const [legacy] = isFixed ? (code ? [pass] : scopes).flatMap((scope) => scope.fixedFunction) : [];
  if (legacy) return { at: legacy, code: 'left-out-fixed-function' };
  for (const { name, words, range } of pragmas) {
    const tessellates = name === 'surface' && words.some(({ text }) => text.startsWith('tessellate:'));
    const feature = tessellates ? 'left-out-tessellation' : BY_PRAGMA.get(name);
    if (feature) return { at: range, code: feature };
  }
  return undefined;
}

/** The one message to show in place of a program's errors, if they come from a type or an include that we lack. */
export function leftOutAmong(diagnostics: Diagnostic[], project: Project): Diagnostic | undefined {
  for (const error of diagnostics.filter(isError)) {
    const text = project.files.get(error.file)?.text.slice(error.start, Math.min(error.end, error.start + 200)) ?? '';
    const [, code] = BY_TEXT.find(([pattern]) => [text, ...error.args].some((words) => pattern.test(words))) ?? [];
    if (code) return errorAt(error, code);
  }
  return undefined;
}

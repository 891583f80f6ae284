import type { Diagnostic } from './diagnostics';
import type { Probe, Program } from './program';
import type { SourceRange } from './source';

export type LightKind = 'directional' | 'point' | 'spot';

/** What a scene asks of a shader. It decides which passes are compiled, and with which of Unity's keywords. */
export interface Environment {
  colorSpace: 'gamma' | 'linear';
  /** The main light casts shadows. */
  shadows: boolean;
  /** The kinds among the further lights. */
  lights: LightKind[];
  /** Another object's shader may read the depth texture, so the passes that draw it are needed. */
  depthPasses?: boolean;
  fog?: 'linear' | 'exp' | 'exp2';
}

export interface CompileRequest {
  main: string;
  files: Record<string, string>;
  environment: Environment;
  /** The material's values. Drawers such as `[Toggle]` turn them into keywords. */
  properties?: Record<string, unknown>;
  /** Keywords that are switched on directly. */
  keywords?: string[];
  probe?: Probe;
  /** Leave literals in the GLSL, for people to read. */
  readable?: boolean;
  /** The code being worked on. In a program with many numbers, only those here can change without a new GPU program. */
  focus?: SourceRange | undefined;
  /** Also check the passes that this scene does not draw. */
  everyPass?: boolean;
}

/** Plain data, so that it can cross from a worker. With an error among the diagnostics, `passes` is empty. */
export interface CompiledShader {
  name: string;
  pipeline: 'built-in' | 'urp';
  properties: Property[];
  /** The `multi_compile` and `shader_feature` sets that no drawer and no scene chooses from; '' stands for none. */
  keywordSets: string[][];
  queue: number;
  /** The SubShader's tags, with keys in lower case. */
  tags: Record<string, string>;
  /** It looks like a full-screen effect that reads the camera's picture from `_MainTex`. */
  imageEffect: boolean;
  passes: CompiledPass[];
  /** With `readable`, a surface shader's file with its passes written out. */
  expansion?: string;
  diagnostics: Diagnostic[];
}

/** The sky is drawn after it. */
export const LAST_OPAQUE_QUEUE = 2500;

export interface Property {
  name: string;
  label: string;
  type: 'float' | 'int' | 'range' | 'color' | 'vector' | '2d' | '3d' | 'cube' | '2darray';
  /** A number, four numbers, or a built-in texture's name. */
  default: number | number[] | string;
  /** As written, so the first may be the greater. */
  limits?: [number, number];
  /** `[PowerSlider(3)]` is `{ name: 'PowerSlider', args: ['3'] }`. */
  attributes: { name: string; args: string[] }[];
  /** The name in the Properties block. */
  range: SourceRange;
}

export type CompiledPass = DrawPass | GrabPass;

export interface DrawPass {
  /** `additive` is drawn once for each further light of its kind; `shadow` into shadow maps and the depth texture. */
  role: 'forward' | 'additive' | 'shadow';
  light?: LightKind;
  name: string;
  /** In lower case, or '' without the tag. */
  lightMode: string;
  range: SourceRange;
  state: RenderState;
  program: Program;
}

export interface GrabPass {
  role: 'grab';
  /** `_GrabTexture` unless it is named. */
  texture: string;
  range: SourceRange;
}

/** A value of Unity's own enum for that state, or the property that holds one. */
export type StateValue = number | { property: string };

export interface StencilFace {
  /** UnityEngine.Rendering.CompareFunction */
  compare: StateValue;
  /** UnityEngine.Rendering.StencilOp */
  pass: StateValue;
  fail: StateValue;
  depthFail: StateValue;
}

export interface RenderState {
  /** UnityEngine.Rendering.CullMode */
  cull: StateValue;
  zWrite: StateValue;
  /** UnityEngine.Rendering.CompareFunction */
  zTest: StateValue;
  /** UnityEngine.Rendering.BlendMode. `Blend Off` is One Zero. */
  blend: { source: StateValue; destination: StateValue; sourceAlpha: StateValue; destinationAlpha: StateValue };
  /** UnityEngine.Rendering.BlendOp */
  blendOp: { color: StateValue; alpha: StateValue };
  /** UnityEngine.Rendering.ColorWriteMask: alpha 1, blue 2, green 4, red 8. */
  colorMask: StateValue;
  alphaToMask: StateValue;
  offset: { factor: StateValue; units: StateValue };
  stencil?: {
    reference: StateValue;
    readMask: StateValue;
    writeMask: StateValue;
    front: StencilFace;
    back: StencilFace;
  };
}

export const drawPassesOf = ({ passes }: Pick<CompiledShader, 'passes'>): DrawPass[] =>
  passes.filter((pass) => pass.role !== 'grab');

export const programsIn = (shaders: readonly Pick<CompiledShader, 'passes'>[]): Program[] =>
  shaders.flatMap(drawPassesOf).map(({ program }) => program);

export function withPrograms(
  shaders: readonly CompiledShader[],
  change: (program: Program) => Program,
): CompiledShader[] {
  return shaders.map((shader) => ({
    ...shader,
    passes: shader.passes.map((pass) => (pass.role === 'grab' ? pass : { ...pass, program: change(pass.program) })),
  }));
}

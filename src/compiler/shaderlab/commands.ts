import type { ScopeKind } from './tree';

/** Words in the manual's spelling, each with its value in Unity's own enum. */
export type Choices = Readonly<Record<string, number>>;

/** What one argument may be. A `[_Property]` is legal wherever a choice, a number or a mask is. */
export type Parameter = Choices | 'number' | 'mask' | 'string' | ',' | '=';

export interface CommandSyntax {
  /** The scopes that take it. */
  within: readonly ScopeKind[];
  /** Its legal argument lists. */
  forms: readonly (readonly Parameter[])[];
}

const numbered = (names: string): Choices => Object.fromEntries(names.split(' ').map((name, value) => [name, value]));

const OFF = { Off: 0 };
const SWITCH = { On: 1, Off: 0, True: 1, False: 0 };
const CULL = { Back: 2, Front: 1, Off: 0, False: 0 };
const COMPARE = { Never: 1, Less: 2, Equal: 3, LEqual: 4, Greater: 5, NotEqual: 6, GEqual: 7, Always: 8 };
const DEPTH_COMPARE = { ...COMPARE, Off: 8, False: 8, On: 4, True: 4 };
const STENCIL_OP = numbered('Keep Zero Replace IncrSat DecrSat Invert IncrWrap DecrWrap');
const BLEND_OP = numbered('Add Sub RevSub Min Max');
const FACTOR = numbered(
  'Zero One DstColor SrcColor OneMinusDstColor SrcAlpha OneMinusSrcColor DstAlpha OneMinusDstAlpha ' +
    'SrcAlphaSaturate OneMinusSrcAlpha',
);

const STATE: readonly ScopeKind[] = ['Category', 'SubShader', 'Pass', 'GrabPass'];
const state = (...forms: Parameter[][]): CommandSyntax => ({ within: STATE, forms });
const stencil = (parameter: Parameter): CommandSyntax => ({ within: ['Stencil'], forms: [[parameter]] });
/** Each form may also start with the index of a render target. */
const byTarget = (...forms: Parameter[][]): Parameter[][] => [
  ...forms,
  ...forms.map((form): Parameter[] => ['number', ...form]),
];

export const COMMANDS = {
  Cull: state([CULL]),
  ZWrite: state([SWITCH]),
  ZTest: state([DEPTH_COMPARE]),
  ZClip: state([SWITCH]),
  Blend: state(...byTarget([FACTOR, FACTOR], [FACTOR, FACTOR, ',', FACTOR, FACTOR], [OFF])),
  BlendOp: state(...byTarget([BLEND_OP], [BLEND_OP, ',', BLEND_OP])),
  ColorMask: state(['mask'], ['mask', 'number']),
  AlphaToMask: state([SWITCH]),
  Offset: state(['number', ',', 'number']),
  Conservative: state([SWITCH]),
  LOD: state(['number']),
  Name: state(['string']),
  UsePass: { within: ['SubShader'], forms: [['string']] },
  Fallback: { within: ['Shader'], forms: [['string'], [OFF], ['string', ',', 'number']] },
  CustomEditor: { within: ['Shader'], forms: [['string']] },
  CustomEditorForRenderPipeline: { within: ['Shader'], forms: [['string', 'string']] },
  Dependency: { within: ['Shader'], forms: [['string', '=', 'string']] },
  Ref: stencil('number'),
  ReadMask: stencil('number'),
  WriteMask: stencil('number'),
  Comp: stencil(COMPARE),
  Pass: stencil(STENCIL_OP),
  Fail: stencil(STENCIL_OP),
  ZFail: stencil(STENCIL_OP),
  CompFront: stencil(COMPARE),
  PassFront: stencil(STENCIL_OP),
  FailFront: stencil(STENCIL_OP),
  ZFailFront: stencil(STENCIL_OP),
  CompBack: stencil(COMPARE),
  PassBack: stencil(STENCIL_OP),
  FailBack: stencil(STENCIL_OP),
  ZFailBack: stencil(STENCIL_OP),
} satisfies Record<string, CommandSyntax>;

export type CommandName = keyof typeof COMMANDS;

export const commandsWithin = (scope: ScopeKind): CommandName[] =>
  (Object.keys(COMMANDS) as CommandName[]).filter((name) => COMMANDS[name].within.some((kind) => kind === scope));

const CODE = ['CGINCLUDE', 'HLSLINCLUDE'];
const PROGRAMS = ['CGPROGRAM', 'HLSLPROGRAM'];

/** The blocks that each scope may hold. */
export const BLOCKS: Record<ScopeKind, readonly string[]> = {
  Shader: ['Properties', 'SubShader', 'Category', ...CODE],
  Category: ['SubShader', 'Category', 'Tags', 'Stencil', ...CODE],
  SubShader: ['Pass', 'GrabPass', 'Tags', 'Stencil', 'PackageRequirements', ...CODE, ...PROGRAMS],
  Pass: ['Tags', 'Stencil', 'PackageRequirements', ...CODE, ...PROGRAMS],
  GrabPass: ['Tags'],
  Stencil: [],
};

export const PROPERTY_TYPES = {
  Float: 'float',
  Int: 'int',
  Integer: 'int',
  Range: 'range',
  Color: 'color',
  Vector: 'vector',
  '2D': '2d',
  Rect: '2d',
  Any: '2d',
  '3D': '3d',
  Cube: 'cube',
  CubeArray: 'cube',
  '2DArray': '2darray',
} as const;

export const QUEUES: Choices = { Background: 1000, Geometry: 2000, AlphaTest: 2450, Transparent: 3000, Overlay: 4000 };

/** Looks a word up whatever its case, as ShaderLab does, and gives the manual's spelling. */
export function spellingOf<Name extends string>(names: readonly Name[], word: string): Name | undefined {
  const lower = word.toLowerCase();
  return names.find((name) => name.length === lower.length && name.toLowerCase() === lower);
}

export function valueOf(choices: Choices, word: string): number | undefined {
  return choices[spellingOf(Object.keys(choices), word) ?? ''];
}

// prettier-ignore
import {
  AddEquation, AlwaysDepth, CullFaceBack, CullFaceFront, CustomBlending, DoubleSide, DstAlphaFactor, DstColorFactor,
  EqualDepth, FrontSide, GreaterDepth, GreaterEqualDepth, LessDepth, LessEqualDepth, MaxEquation, MinEquation,
  NeverDepth, NoBlending, NotEqualDepth, OneFactor, OneMinusDstAlphaFactor, OneMinusDstColorFactor,
  OneMinusSrcAlphaFactor, OneMinusSrcColorFactor, ReverseSubtractEquation, SrcAlphaFactor, SrcAlphaSaturateFactor,
  SrcColorFactor, SubtractEquation, ZeroFactor, type BlendingDstFactor, type Material as ThreeMaterial,
} from 'three';
import type { RenderState, StencilFace } from '../../compiler/result';
import type { Draw } from '../draw';
import type { Material } from '../material';
import { ALL_CHANNELS, Compare, Cull } from '../state';
import type { Gpu } from './context';

// Each list is in the order of Unity's enum.
// prettier-ignore
const FACTORS = [
  ZeroFactor, OneFactor, DstColorFactor, SrcColorFactor, OneMinusDstColorFactor, SrcAlphaFactor, OneMinusSrcColorFactor,
  DstAlphaFactor, OneMinusDstAlphaFactor, SrcAlphaSaturateFactor, OneMinusSrcAlphaFactor,
] as BlendingDstFactor[];
const EQUATIONS = [AddEquation, SubtractEquation, ReverseSubtractEquation, MinEquation, MaxEquation];
// prettier-ignore
const DEPTH_TESTS = [
  AlwaysDepth, NeverDepth, LessDepth, EqualDepth, LessEqualDepth, GreaterDepth, NotEqualDepth, GreaterEqualDepth,
];
const STENCIL_TESTS = ['ALWAYS', 'NEVER', 'LESS', 'EQUAL', 'LEQUAL', 'GREATER', 'NOTEQUAL', 'GEQUAL'] as const;
const STENCIL_OPERATIONS = ['KEEP', 'ZERO', 'REPLACE', 'INCR', 'DECR', 'INVERT', 'INCR_WRAP', 'DECR_WRAP'] as const;

const READ_TARGET_ALPHA: unknown[] = [DstAlphaFactor, OneMinusDstAlphaFactor, SrcAlphaSaturateFactor];

export function readsTargetAlpha({ state: { blend }, subject: { material } }: Draw): boolean {
  return (
    READ_TARGET_ALPHA.includes(FACTORS[material.state(blend.source)]) ||
    READ_TARGET_ALPHA.includes(FACTORS[material.state(blend.destination)])
  );
}

function setBlending(out: ThreeMaterial, { blend, blendOp }: RenderState, values: Material): void {
  out.blendSrc = FACTORS[values.state(blend.source)] ?? OneFactor;
  out.blendDst = FACTORS[values.state(blend.destination)] ?? ZeroFactor;
  out.blendSrcAlpha = FACTORS[values.state(blend.sourceAlpha)] ?? OneFactor;
  out.blendDstAlpha = FACTORS[values.state(blend.destinationAlpha)] ?? ZeroFactor;
  out.blendEquation = EQUATIONS[values.state(blendOp.color)] ?? AddEquation;
  out.blendEquationAlpha = EQUATIONS[values.state(blendOp.alpha)] ?? AddEquation;
  const keepsSource = out.blendSrc === OneFactor && out.blendSrcAlpha === OneFactor;
  const dropsTarget = out.blendDst === ZeroFactor && out.blendDstAlpha === ZeroFactor;
  out.blending = keepsSource && dropsTarget ? NoBlending : CustomBlending;
}

function setStencil(gl: WebGL2RenderingContext, stencil: NonNullable<RenderState['stencil']>, values: Material): void {
  const operation = (face: StencilFace, when: keyof StencilFace) =>
    gl[STENCIL_OPERATIONS[values.state(face[when])] ?? 'KEEP'];
  gl.enable(gl.STENCIL_TEST);
  gl.stencilMask(values.state(stencil.writeMask));
  for (const side of [gl.FRONT, gl.BACK]) {
    const face = side === gl.FRONT ? stencil.front : stencil.back;
    const test = gl[STENCIL_TESTS[values.state(face.compare)] ?? 'ALWAYS'];
    gl.stencilFuncSeparate(side, test, values.state(stencil.reference), values.state(stencil.readMask));
    gl.stencilOpSeparate(side, operation(face, 'fail'), operation(face, 'depthFail'), operation(face, 'pass'));
  }
}

const ALPHA_CHANNEL = 1;

/** The page would show through any alpha that reached the canvas. */
function colourMask({ renderer }: Gpu, { state, subject }: Draw): number {
  const mask = subject.material.state(state.colorMask);
  return renderer.getRenderTarget() ? mask : mask & ~ALPHA_CHANNEL;
}

const isPartial = (mask: number) => mask !== 0 && mask !== ALL_CHANNELS;

/** Sets the material's state, and goes around three for what it lacks: masks by channel and two-sided stencil. */
export function applyState(gpu: Gpu, out: ThreeMaterial, draw: Draw): void {
  const [{ renderer, gl }, { state }, values] = [gpu, draw, draw.subject.material];
  const [cull, zTest, mask] = [values.state(state.cull), values.state(state.zTest), colourMask(gpu, draw)];
  // three's BackSide would also swap the faces for VFACE.
  out.side = cull === Cull.off ? DoubleSide : FrontSide;
  if (cull !== Cull.off) renderer.state.setCullFace(cull === Cull.front ? CullFaceFront : CullFaceBack);
  out.depthTest = zTest !== Compare.disabled;
  out.depthFunc = DEPTH_TESTS[zTest] ?? AlwaysDepth;
  out.depthWrite = values.state(state.zWrite) !== 0;
  out.alphaToCoverage = values.state(state.alphaToMask) !== 0;
  out.polygonOffsetFactor = values.state(state.offset.factor);
  out.polygonOffsetUnits = values.state(state.offset.units);
  out.polygonOffset = out.polygonOffsetFactor !== 0 || out.polygonOffsetUnits !== 0;
  out.colorWrite = mask !== 0;
  setBlending(out, state, values);
  // three's own record of each state is set first, so that it sees nothing to change when it draws.
  if (isPartial(mask)) {
    renderer.state.buffers.color.setMask(true);
    gl.colorMask(!!(mask & 8), !!(mask & 4), !!(mask & 2), !!(mask & 1));
  }
  if (state.stencil) {
    renderer.state.buffers.stencil.setTest(false);
    setStencil(gl, state.stencil, values);
  }
}

/** Puts back what three believes. */
export function restoreState(gpu: Gpu, draw: Draw): void {
  const { gl } = gpu;
  if (isPartial(colourMask(gpu, draw))) gl.colorMask(true, true, true, true);
  if (!draw.state.stencil) return;
  gl.disable(gl.STENCIL_TEST);
  gl.stencilMask(0xff);
}

import { FloatType, NearestFilter, type WebGLRenderTarget } from 'three';
import type { Draw, DrawEdit } from './draw';
import type { Frame } from './frame';
import { submit } from './gpu/submit';
import { clear, colourTarget, confined, targetFor, type Size } from './gpu/targets';
import { withStage } from './prepare';
import { backgroundOf, beginRendering, cameraDraws, paint } from './render';
import type { Rendering } from './rendering';
import type { Stage } from './stage';
import { DEFAULT_STATE } from './state';

/** A pixel of a picture of some size, counted from the top left. */
export interface Pixel extends Size {
  x: number;
  y: number;
}

/** Some draws, and the pixel read after them. */
export interface ProbeStep {
  draws: readonly Draw[];
  /** Draw over what the step before left, not into a cleared pixel. */
  goesOn?: boolean;
}

const floatTarget = (purpose: string, size: Size) =>
  targetFor(`probed ${purpose}`, size, () => ({
    type: FloatType,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
    stencilBuffer: true,
  }));

const unblended = (draw: Draw): Draw => ({ ...draw, state: { ...draw.state, blend: DEFAULT_STATE.blend } });

/** Each pixel goes to a buffer on the GPU. Only the function that this returns waits for them. */
function startSteps(rendering: Rendering, target: WebGLRenderTarget, steps: readonly ProbeStep[]): () => Float32Array {
  const { gl, renderer } = rendering.gpu;
  const isFloat = target.texture.type === FloatType;
  const values = new (isFloat ? Float32Array : Uint8Array)(steps.length * 4);
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.bufferData(gl.PIXEL_PACK_BUFFER, values.byteLength, gl.STREAM_COPY);
  steps.forEach(({ draws, goesOn }, index) => {
    if (!goesOn) clear(rendering.gpu, target, isFloat ? [] : backgroundOf(rendering.scene));
    submit(rendering, target, isFloat ? draws.map(unblended) : draws);
    // With a buffer bound, WebGL takes an offset into it where three's types ask for an array.
    const offset = (index * 4 * values.BYTES_PER_ELEMENT) as never;
    renderer.readRenderTargetPixels(target, target.scissor.x, target.scissor.y, 1, 1, offset);
  });
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  gl.flush();
  return () => {
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, values);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    gl.deleteBuffer(buffer);
    return values instanceof Float32Array ? values : Float32Array.from(values, (byte) => byte / 255);
  };
}

/** The textures of GrabPass come from drawing the frame as it is. */
function beginProbing(stage: Stage, size: Size, confine = (target: WebGLRenderTarget) => target): Rendering {
  const [rendering, draws] = [beginRendering(stage, size), cameraDraws(stage)];
  if (draws.some(({ grabs }) => grabs)) paint(rendering, confine(colourTarget('picture', size, stage.scene)), draws);
  return rendering;
}

/**
 * Gives four numbers for each step of the plan. `float` keeps what the shader returned. `picture` blends over the
 * background as the picture does, with its samples and its eight bits, from 0 to 1. Calls that are made together wait
 * for the GPU once.
 */
export async function probePixel(
  frame: Frame,
  pixel: Pixel,
  plan: (draws: readonly Draw[]) => ProbeStep[],
  precision: 'float' | 'picture' = 'float',
): Promise<Float32Array> {
  const confine = (target: WebGLRenderTarget) =>
    confined(target, Math.floor(pixel.x), pixel.height - 1 - Math.floor(pixel.y));
  const finish = await withStage(
    frame,
    (stage) => {
      const rendering = beginProbing(stage, pixel, confine);
      const target = precision === 'float' ? floatTarget('pixel', pixel) : colourTarget('picture', pixel, stage.scene);
      return startSteps(rendering, confine(target), plan(cameraDraws(stage)));
    },
    { aspect: pixel.width / pixel.height },
  );
  return finish?.() ?? new Float32Array();
}

/** What the shaders return over a whole small picture, unblended, on zeros. The bottom row comes first. */
export async function probeImage(frame: Frame, width: number, height: number, edit: DrawEdit): Promise<Float32Array> {
  const values = new Float32Array(width * height * 4);
  await withStage(
    frame,
    (stage) => {
      const [rendering, target] = [beginProbing(stage, { width, height }), floatTarget('image', { width, height })];
      clear(stage.gpu, target, []);
      submit(rendering, target, cameraDraws(stage, edit).map(unblended));
      stage.gpu.renderer.readRenderTargetPixels(target, 0, 0, width, height, values);
    },
    { aspect: width / height },
  );
  return values;
}

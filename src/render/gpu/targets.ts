import { NoColorSpace, SRGBColorSpace, WebGLRenderTarget, type RenderTargetOptions } from 'three';
import type { Scene } from '../../sketch/schema';
import { Cache } from '../cache';
import type { Gpu } from './context';

export interface Size {
  width: number;
  height: number;
}

const targets = new Cache<string, WebGLRenderTarget>(12, (target) => target.dispose());

/** There is one for each purpose, so its contents last only until the next frame. Without a size, it keeps its own. */
export function targetFor(
  purpose: string,
  size: Size | undefined,
  options: () => RenderTargetOptions,
): WebGLRenderTarget {
  const target = targets.get(purpose, () => new WebGLRenderTarget(1, 1, options()));
  if (size) target.setSize(size.width, size.height);
  target.scissorTest = false;
  return target;
}

/** In Linear colour it blends linear values and stores them as sRGB. */
export function colourTarget(
  purpose: string,
  size: Size | undefined,
  scene: Scene,
  msaa = scene.msaa,
): WebGLRenderTarget {
  return targetFor(`${purpose} ${scene.colorSpace} ${msaa}`, size, () => ({
    colorSpace: scene.colorSpace === 'linear' ? SRGBColorSpace : NoColorSpace,
    samples: msaa ? 4 : 0,
    stencilBuffer: true,
    resolveDepthBuffer: false,
  }));
}

/** Limits drawing to a rectangle, counted from the bottom left, until the target is next asked for. */
export function confined(target: WebGLRenderTarget, x: number, y: number, width = 1, height = 1): WebGLRenderTarget {
  target.scissor.set(x, y, width, height);
  target.scissorTest = true;
  return target;
}

/** `null` is the canvas. */
export function clear({ renderer }: Gpu, target: WebGLRenderTarget | null, colour: readonly number[]): void {
  const [red = 0, green = 0, blue = 0, alpha = 0] = colour;
  renderer.setRenderTarget(target);
  renderer.state.buffers.color.setMask(true);
  renderer.state.buffers.color.setClear(red, green, blue, target ? alpha : 1, false);
  renderer.clear();
}

/** Four bytes for each pixel, from the bottom row up. */
export function readTarget({ renderer }: Gpu, target: WebGLRenderTarget): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(target.width * target.height * 4);
  renderer.readRenderTargetPixels(target, 0, 0, target.width, target.height, bytes);
  return bytes;
}

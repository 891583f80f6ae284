import type { Draw } from './draw';
import { readsTargetAlpha } from './gpu/render-state';
import { colourTarget } from './gpu/targets';
import { paint } from './render';
import type { Rendering } from './rendering';
import { copyDraw } from './scenery/screen';

/** The canvas has samples, but it keeps no alpha, has no sRGB blending, and cannot be read as a texture. */
function fitsCanvas({ gpu, scene }: Rendering, draws: readonly Draw[]): boolean {
  const isPlain = gpu.isCanvasComplete && scene.msaa && scene.colorSpace === 'gamma';
  return isPlain && !draws.some((draw) => draw.grabs || readsTargetAlpha(draw));
}

/** Leaves the picture on the shared canvas: directly where it can, since a target doubles the time of a frame. */
export function paintCanvas(rendering: Rendering, draws: readonly Draw[]): void {
  const { gpu, scene, size } = rendering;
  if (gpu.canvas.width !== size.width || gpu.canvas.height !== size.height)
    gpu.renderer.setSize(size.width, size.height, false);
  if (fitsCanvas(rendering, draws)) return paint(rendering, null, draws);
  const target = colourTarget('picture', size, scene);
  paint(rendering, target, draws);
  paint(rendering, null, [copyDraw(target.texture, scene.colorSpace === 'linear')]);
}

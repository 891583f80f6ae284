import type { Draw } from './draw';
import { readsTargetAlpha } from './gpu/render-state';
import { colourTarget } from './gpu/targets';
import { beginRendering, cameraDraws, paint } from './render';
import type { Rendering } from './rendering';
import { copyDraw } from './scenery/screen';
import type { Stage } from './stage';

/** The canvas has samples, but it keeps no alpha, has no sRGB blending, and cannot be read as a texture. */
function fitsCanvas({ gpu, scene }: Rendering, draws: readonly Draw[]): boolean {
  const isPlain = gpu.isCanvasComplete && scene.msaa && scene.colorSpace === 'gamma';
  return isPlain && !draws.some((draw) => draw.grabs || readsTargetAlpha(draw));
}

/** Directly where it can, since going through a target doubles the time of a frame. */
function paintInCorner(rendering: Rendering, draws: readonly Draw[], purpose: string): void {
  const { gpu, scene, size } = rendering;
  gpu.renderer.setViewport(0, 0, size.width, size.height);
  if (fitsCanvas(rendering, draws)) return paint(rendering, null, draws);
  const target = colourTarget(purpose, size, scene);
  paint(rendering, target, draws);
  paint(rendering, null, [copyDraw(target.texture, scene.colorSpace === 'linear')]);
}

/** Leaves the picture on the shared canvas. */
export function paintCanvas(rendering: Rendering, draws: readonly Draw[]): void {
  const [{ renderer, canvas }, { width, height }] = [rendering.gpu, rendering.size];
  if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
  paintInCorner(rendering, draws, 'picture');
}

/** Drivers finish a program only when it is first drawn with, for that state and that kind of target. */
export function rehearse(stage: Stage): void {
  paintInCorner(beginRendering(stage, { width: 16, height: 16 }), cameraDraws(stage), 'rehearsal');
  stage.gpu.gl.flush();
}

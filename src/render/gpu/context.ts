import { LinearSRGBColorSpace, WebGLRenderer } from 'three';
import type { Size } from './targets';

export type GpuStatus = 'ok' | 'unsupported' | 'lost';

export interface Gpu {
  renderer: WebGLRenderer;
  gl: WebGL2RenderingContext;
  canvas: OffscreenCanvas;
  /** The canvas itself has samples and a stencil, so that most frames need no target of their own. */
  isCanvasComplete: boolean;
}

const FIRST_RETRY_MILLISECONDS = 250;
const LAST_RETRY_MILLISECONDS = 30_000;

const listeners = new Set<(status: GpuStatus) => void>();
let current: Gpu | undefined;
let status: GpuStatus | undefined;
let retry = FIRST_RETRY_MILLISECONDS;

function create({ width, height } = { width: 1, height: 1 }): Gpu | undefined {
  const canvas = new OffscreenCanvas(width, height);
  // Drivers emulate `alpha: false` with slow clears. Alpha is instead cleared to 1 and never written.
  const gl = canvas.getContext('webgl2', { alpha: true, antialias: true, stencil: true });
  if (!gl || gl.isContextLost()) return undefined;
  const renderer = new WebGLRenderer({ canvas, context: gl });
  renderer.autoClear = renderer.sortObjects = renderer.debug.checkShaderErrors = false;
  renderer.outputColorSpace = LinearSRGBColorSpace;
  const born = performance.now();
  canvas.addEventListener('webglcontextlost', () => replace(renderer, performance.now() - born), { once: true });
  const { antialias, stencil } = gl.getContextAttributes() ?? {};
  return { renderer, gl, canvas, isCanvasComplete: !!antialias && !!stencil };
}

function announce(change: GpuStatus): void {
  status = change;
  for (const listener of [...listeners]) listener(change);
}

/** A browser does not always restore a context, so a lost one gives way to a new one. */
function replace(lost: WebGLRenderer, lifetime: number): void {
  current = undefined;
  if (lifetime > LAST_RETRY_MILLISECONDS) retry = FIRST_RETRY_MILLISECONDS;
  announce('lost');
  lost.dispose();
  recreateLater();
}

function recreateLater(): void {
  setTimeout(() => {
    current = create();
    if (current) announce('ok');
    else recreateLater();
  }, retry);
  retry = Math.min(2 * retry, LAST_RETRY_MILLISECONDS);
}

/** The first call makes the one context that all pictures on the page share. Resizing it later waits for the GPU. */
export function gpuStatus(firstSize?: Size): GpuStatus {
  return (status ??= 'OffscreenCanvas' in globalThis && (current = create(firstSize)) ? 'ok' : 'unsupported');
}

export function workingGpu(): Gpu | undefined {
  return gpuStatus() === 'ok' && !current?.gl.isContextLost() ? current : undefined;
}

/** Returns a function that ends the subscription. */
export function onGpuStatus(listener: (status: GpuStatus) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function nextGpuStatus(): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = onGpuStatus(() => {
      unsubscribe();
      resolve();
    });
  });
}

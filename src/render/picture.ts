import type { Diagnostic } from '../compiler/diagnostics';
import { CanvasSize } from './canvas-size';
import type { DrawEdit } from './draw';
import { DrawnAhead } from './drawn-ahead';
import type { Frame } from './frame';
import { gpuStatus, onGpuStatus, type GpuStatus } from './gpu/context';
import type { Size } from './gpu/targets';
import type { Pace } from './loops/pace';
import { diagnosticsOf, withStage } from './prepare';
import { paintCanvas } from './present';
import { beginRendering, cameraDraws } from './render';
import type { Stage } from './stage';

export interface Shown {
  /** False when there are diagnostics, and when a newer frame came first. */
  drawn: boolean;
  diagnostics: Diagnostic[];
}

interface Request {
  frame: Frame;
  edit?: DrawEdit;
}

/** How long a slow picture must stand still before it is drawn again at full resolution. */
const SHARPEN_AFTER_MILLISECONDS = 120;
const REHEARSAL_SIZE = { width: 16, height: 16 };

/** Shows frames on a canvas, at the size that CSS gives it. It keeps no time and draws only when it must. */
export class Picture {
  private readonly output: ImageBitmapRenderingContext | null;
  private readonly size: CanvasSize;
  private readonly unsubscribe: () => void;
  private readonly ahead = new DrawnAhead();
  private wanted?: Request;
  private shown?: Request;
  private pace?: Pace;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    onStatus?: (status: GpuStatus) => void,
  ) {
    this.output = canvas.getContext('bitmaprenderer', { alpha: false });
    this.size = new CanvasSize(canvas, () => {
      const { width, height } = this.size.get();
      if (width !== canvas.width || height !== canvas.height) this.showAgain();
    });
    this.unsubscribe = onGpuStatus((status) => {
      this.ahead.clear();
      if (status === 'ok') this.showAgain();
      onStatus?.(status);
    });
  }

  get status(): GpuStatus {
    return gpuStatus(this.size.get());
  }

  /**
   * Draws before it returns if all is loaded. With diagnostics, the last picture stays. A slow frame is first drawn
   * small and then sharpened, which the promise waits for unless the picture is `moving`.
   */
  async show(frame: Frame, edit?: DrawEdit, moving = false): Promise<Shown> {
    const request = (this.wanted = { frame, edit });
    const isWanted = () => this.wanted === request;
    const ready = !edit && this.ahead.take(frame, this.size.get());
    if (ready) {
      this.put(ready, ready);
      this.shown = request;
      return { drawn: true, diagnostics: [] };
    }
    try {
      const { width, height } = this.size.get();
      const isSharp = await withStage(frame, (stage) => this.draw(stage, request), {
        aspect: width / height,
        isWanted,
      });
      if (isSharp === false) {
        const sharpening = this.sharpen(request, isWanted).catch(diagnosticsOf);
        if (!moving) await sharpening;
      }
      return { drawn: isSharp !== undefined, diagnostics: [] };
    } catch (error) {
      if (isWanted()) this.wanted = this.shown;
      return { drawn: false, diagnostics: diagnosticsOf(error) };
    }
  }

  /** Loads, links and draws a frame, so that `show` has only to hand it over. Gives whether it can be drawn. */
  async drawAhead(frame: Frame): Promise<boolean> {
    const size = this.size.get();
    const draw = (stage: Stage) => {
      const { gl, canvas } = stage.gpu;
      // A frame with loops may be slow, so it is drawn only large enough for the driver to finish its programs.
      paintCanvas(beginRendering(stage, stage.loops ? REHEARSAL_SIZE : size), cameraDraws(stage));
      if (!stage.loops && !gl.isContextLost()) this.ahead.keep(frame, canvas.transferToImageBitmap());
      gl.flush();
    };
    const faults = await withStage(frame, draw, { aspect: size.width / size.height }).catch(diagnosticsOf);
    return !faults;
  }

  dispose(): void {
    this.ahead.clear();
    this.wanted = this.shown = undefined;
    this.size.dispose();
    this.unsubscribe();
    this.output?.transferFromImageBitmap(null);
  }

  /** A newer frame that is still loading will be drawn at the right size anyway. */
  private showAgain(): void {
    const { shown } = this;
    if (shown && shown === this.wanted) void this.show(shown.frame, shown.edit);
  }

  /** Tells whether it was drawn at full resolution. */
  private draw(stage: Stage, request: Request): boolean {
    const full = this.size.get();
    const draws = cameraDraws(stage, request.edit);
    const drawAt = (size: Size) => paintCanvas(beginRendering(stage, size, full.width / full.height), draws);
    let isSharp = true;
    if (stage.loops) isSharp = (this.pace ??= new stage.loops.Pace()).draw(stage, full, drawAt);
    else drawAt(full);
    if (!stage.gpu.gl.isContextLost()) this.put(stage.gpu.canvas.transferToImageBitmap(), full);
    // Otherwise the GPU would start only when the page has finished with the keystroke.
    stage.gpu.gl.flush();
    this.shown = request;
    return isSharp;
  }

  private async sharpen({ frame, edit }: Request, isWanted: () => boolean): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, SHARPEN_AFTER_MILLISECONDS));
    if (!isWanted() || !this.pace) return;
    const { drawInTiles } = await import('./loops/tiles');
    const size = this.size.get();
    const image = await drawInTiles(frame, size, this.pace, edit, isWanted);
    const bitmap = image && (await createImageBitmap(image));
    if (bitmap && isWanted()) this.put(bitmap, size);
  }

  /** Hands the pixels over without copying them. */
  private put(bitmap: ImageBitmap, { width, height }: Size): void {
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.output?.transferFromImageBitmap(bitmap);
  }
}

import type { Frame } from './frame';
import type { Size } from './gpu/targets';

/** The steps before and after, and a card or two. */
const MOST_KEPT = 4;

/** Pictures of frames that may be wanted next. Each can be taken once. */
export class DrawnAhead {
  private readonly bitmaps = new Map<Frame, ImageBitmap>();

  keep(frame: Frame, bitmap: ImageBitmap): void {
    this.bitmaps.set(frame, bitmap);
    for (const old of [...this.bitmaps.keys()].slice(0, -MOST_KEPT)) this.drop(old);
  }

  take(frame: Frame, { width, height }: Size): ImageBitmap | undefined {
    const bitmap = this.bitmaps.get(frame);
    if (bitmap?.width !== width || bitmap.height !== height) return undefined;
    this.bitmaps.delete(frame);
    return bitmap;
  }

  clear(): void {
    for (const frame of this.bitmaps.keys()) this.drop(frame);
  }

  private drop(frame: Frame): void {
    this.bitmaps.get(frame)?.close();
    this.bitmaps.delete(frame);
  }
}

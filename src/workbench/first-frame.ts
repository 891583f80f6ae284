import type { Frame } from '../render/frame';
import type { Sketch } from '../sketch/schema';
import { Clock } from './clock';
import { compileSketch } from './compile/sketch';
import { Motion } from './motion';

/** The frame that a sketch would open on, with all that it needs loaded and linked. Nothing if it cannot be drawn. */
export async function prepareFirstFrame(sketch: Sketch): Promise<Frame | undefined> {
  try {
    const shaders = await compileSketch(sketch, { ahead: true });
    if (!shaders.every(({ passes }) => passes.length)) return undefined;
    const { loadMesh, prepare } = await import('./drawing');
    const clock = new Clock();
    clock.restart(sketch.scene.time);
    const motion = new Motion(clock);
    motion.mesh = await loadMesh(sketch.scene.mesh);
    const frame = motion.frameAfter(0, sketch, shaders);
    return frame && (await prepare(frame)).length === 0 ? frame : undefined;
  } catch {
    // Opening the sketch meets the same fault, and reports it.
    return undefined;
  }
}

import type { Frame } from '../render/frame';
import type { Sketch } from '../sketch/schema';
import { Clock } from './clock';
import { compileSketch } from './compile/sketch';
import { Motion } from './motion';

/** The frame that a sketch would open on. Nothing if it does not compile, or if its mesh does not load. */
export async function firstFrameOf(sketch: Sketch): Promise<Frame | undefined> {
  try {
    const shaders = await compileSketch(sketch, { ahead: true });
    if (!shaders.every(({ passes }) => passes.length)) return undefined;
    const { loadMesh } = await import('./drawing');
    const clock = new Clock();
    clock.restart(sketch.scene.time);
    const motion = new Motion(clock);
    motion.mesh = await loadMesh(sketch.scene.mesh);
    return motion.frameAfter(0, sketch, shaders);
  } catch {
    // Opening the sketch meets the same fault, and reports it.
    return undefined;
  }
}

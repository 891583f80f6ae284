import { Vector3 } from 'three';
import { LAST_OPAQUE_QUEUE, programsIn, type DrawPass } from '../compiler/result';
import type { Scene } from '../sketch/schema';
import { cameraAxes } from './camera';
import type { Draw, Grab, Light } from './draw';
import { skyDraw } from './scenery/sky';
import type { Stage } from './stage';
import type { Subject } from './subject';

const OPAQUE_TEXTURE = '_CameraOpaqueTexture';
const UNNAMED_GRAB = '_GrabTexture';

const point = new Vector3();

export const isOpaque = ({ shader }: Subject): boolean => shader.queue <= LAST_OPAQUE_QUEUE;

function distanceFrom(camera: Scene['camera'], { bounds }: Subject): number {
  point.fromArray(camera.position).sub(bounds.center);
  return camera.orthographicSize === undefined ? point.length() : -point.dot(cameraAxes(camera).forward);
}

/** By queue. Within one, opaque objects go from near to far and the others from far to near. */
export function inQueueOrder(subjects: readonly Subject[], camera: Scene['camera']): Subject[] {
  const byDistance = (a: Subject, b: Subject) => distanceFrom(camera, a) - distanceFrom(camera, b);
  return subjects.toSorted((a, b) => a.shader.queue - b.shader.queue || (isOpaque(a) ? 1 : -1) * byDistance(a, b));
}

function reaches(light: Light, pass: DrawPass, { bounds }: Subject): boolean {
  if (light.kind !== pass.light) return false;
  return light.kind === 'directional' || bounds.distanceToPoint(point.fromArray(light.position)) < light.range;
}

/** `shared` holds the named grabs so far: each is taken once in a frame, an unnamed one for every object. */
export function passesOf(subject: Subject, scene: Scene, shared: Grab[], grabs?: readonly Grab[]): Draw[] {
  const draws: Draw[] = [];
  // An object whose last pass is a named grab leaves it to the next.
  if (shared.length) grabs = [...(grabs ?? []), ...shared];
  for (const pass of subject.shader.passes) {
    if (pass.role === 'grab') {
      const earlier = shared.find(({ texture }) => texture === pass.texture);
      const grab = earlier ?? { texture: pass.texture };
      if (!earlier && pass.texture !== UNNAMED_GRAB) shared.push(grab);
      grabs = [...(grabs ?? []), grab];
    } else if (pass.role === 'forward') {
      draws.push({ ...subject.draw(pass), grabs });
    } else if (pass.role === 'additive') {
      for (const light of scene.lights)
        if (reaches(light, pass, subject)) draws.push({ ...subject.draw(pass), grabs, light });
    }
  }
  return draws;
}

const readsOpaqueTexture = ({ shader }: Subject) =>
  programsIn([shader]).some(({ uniforms }) => uniforms.some(({ name }) => name === OPAQUE_TEXTURE));

/** What the camera draws of the scene, in Unity's order. */
export function sceneDraws({ subjects, scene, reads }: Stage): Draw[] {
  const opaqueCopy = reads.has(OPAQUE_TEXTURE) ? [{ texture: OPAQUE_TEXTURE }] : undefined;
  const [before, after, named]: [Draw[], Draw[], Grab[]] = [[], [], []];
  for (const subject of inQueueOrder(subjects, scene.camera)) {
    const opaque = isOpaque(subject);
    const copy = opaqueCopy && (!opaque || readsOpaqueTexture(subject)) ? opaqueCopy : undefined;
    (opaque ? before : after).push(...passesOf(subject, scene, named, copy));
  }
  if (scene.background === 'skybox') before.push(skyDraw(scene));
  return before.concat(after);
}

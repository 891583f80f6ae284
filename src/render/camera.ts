import { MathUtils, Matrix4, Ray, Vector3 } from 'three';
import type { Scene } from '../sketch/schema';

export type Camera = Scene['camera'];

/** The clipping planes of a new camera in Unity. */
export const NEAR = 0.3;
export const FAR = 1000;

export interface CameraAxes {
  right: Vector3;
  up: Vector3;
  forward: Vector3;
}

const newAxes = (): CameraAxes => ({ right: new Vector3(), up: new Vector3(), forward: new Vector3() });
const [axes, eye] = [newAxes(), new Vector3()];

export function cameraAxes({ position, target }: Pick<Camera, 'position' | 'target'>, out = newAxes()): CameraAxes {
  const { right, up, forward } = out;
  forward.fromArray(target).sub(eye.fromArray(position));
  if (forward.lengthSq() === 0) forward.z = 1;
  forward.normalize();
  right.set(forward.z, 0, -forward.x);
  // Looking straight up or down leaves the roll open.
  if (right.lengthSq() < 1e-12) right.set(1, 0, 0);
  up.crossVectors(forward, right.normalize());
  return out;
}

/** The inverse of the view matrix. View space is right-handed and looks down -z. */
export function viewToWorld(camera: Pick<Camera, 'position' | 'target'>, out = new Matrix4()): Matrix4 {
  const { right, up, forward } = cameraAxes(camera, axes);
  return out.makeBasis(right, up, forward.negate()).setPosition(eye.fromArray(camera.position));
}

/** `aspect` is width over height. Clip z runs from -1, as on Unity's OpenGL targets. */
export function projection(camera: Camera, aspect: number, out = new Matrix4(), near = NEAR, far = FAR): Matrix4 {
  const size = camera.orthographicSize;
  if (size !== undefined) return out.makeOrthographic(-size * aspect, size * aspect, size, -size, near, far);
  const top = near * Math.tan(MathUtils.degToRad(MathUtils.clamp(camera.fov, 1e-3, 179)) / 2);
  return out.makePerspective(-top * aspect, top * aspect, top, -top, near, far);
}

/** From the near plane, through a place in the picture whose x and y run from 0 to 1 from its top left. */
export function rayThrough(camera: Camera, aspect: number, x: number, y: number): Ray {
  const clipToWorld = viewToWorld(camera).multiply(projection(camera, aspect).invert());
  const at = (z: number) => new Vector3(2 * x - 1, 1 - 2 * y, z).applyMatrix4(clipToWorld);
  const origin = at(-1);
  return new Ray(origin, at(1).sub(origin).normalize());
}

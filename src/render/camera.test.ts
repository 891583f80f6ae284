import * as fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { projection, rayThrough, viewToWorld } from './camera';
import { eulerAnglesOf, quaternionOf } from './transform';

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
const triple = (min, max) => fc.tuple(between(min, max), between(min, max), between(min, max));

function worldToScreen(camera, aspect, point) {
  const seen = new Vector3(...point).applyMatrix4(viewToWorld(camera).invert());
  const depth = -seen.z;
  const { x, y } = seen.applyMatrix4(projection(camera, aspect));
  return { x: (1 + x) / 2, y: (1 - y) / 2, depth };
}

test('x runs to the right and y up, seen from -z', () => {
  const seen = worldToScreen({ position: [0, 0, -2], target: [0, 0, 0], fov: 90 }, 2, [1, 1, 0]);
  expect(seen).toEqual({ x: expect.closeTo(0.625), y: expect.closeTo(0.25), depth: expect.closeTo(2) });
});

test('a ray passes through the points that are seen at its place', async () => {
  const camera = fc.record({
    position: triple(-5, 5),
    target: triple(-1, 1),
    fov: between(10, 120),
    orthographicSize: fc.option(between(1, 5), { nil: undefined }),
  });
  await fc.assert(
    fc.property(camera, between(0.5, 2), between(0, 1), between(0, 1), (camera, aspect, x, y) => {
      const seen = worldToScreen(camera, aspect, rayThrough(camera, aspect, x, y).at(3, new Vector3()).toArray());
      expect([seen.x, seen.y]).toEqual([expect.closeTo(x, 5), expect.closeTo(y, 5)]);
    }),
  );
});

test("Euler angles turn as Unity's do, and come back from a quaternion", async () => {
  const forward = (angles) => new Vector3(0, 0, 1).applyQuaternion(quaternionOf(angles)).round().addScalar(0).toArray();
  expect(forward([0, 90, 0])).toEqual([1, 0, 0]);
  expect(forward([90, 90, 0])).toEqual([0, -1, 0]);
  await fc.assert(
    fc.property(triple(-360, 360), (angles) => {
      const turn = quaternionOf(angles);
      expect(quaternionOf(eulerAnglesOf(turn)).angleTo(turn)).toBeLessThan(1e-3);
    }),
  );
});

import type { MESHES, Vector3 } from '../../sketch/schema';
import { bottleProfile } from './bottle';
import type { MeshData } from './mesh-data';
import { cross, lathe, meshOf, patch, steps, sum, unit, type Patch, type Ring } from './surface';

export type MeshName = (typeof MESHES)[number];

const { PI, sin, cos } = Math;
const ROUND = 64;

/** A square whose centre lies `distance` from the origin, along its normal. */
function square(right: Vector3, up: Vector3, distance: number, side = 1, cells = 1): Patch {
  const normal = cross(up, right);
  return patch(cells, cells, (u, v) => ({
    position: sum(sum(right, u - 0.5, up, v - 0.5), side, normal, distance),
    normal,
    tangent: right,
    uv: [u, v],
  }));
}

function cubeFaces(): Patch[] {
  const sides = [1, -1].flatMap((sign) => [square([sign, 0, 0], [0, 1, 0], 0.5), square([0, 0, sign], [0, 1, 0], 0.5)]);
  return [...sides, square([1, 0, 0], [0, 0, 1], 0.5), square([1, 0, 0], [0, 0, -1], 0.5)];
}

function withCornerNormals(face: Patch): Patch {
  return face.map((row) =>
    row.map((vertex) => {
      const normal = unit(vertex.position);
      return { ...vertex, normal, tangent: unit(cross(cross(normal, vertex.tangent), normal)) };
    }),
  );
}

/** A point on a circle of radius 0.5. */
const onBall = (slope: number, y: number, v: number): Ring => ({
  radius: cos(slope) / 2,
  y: y + sin(slope) / 2,
  slope,
  v,
});

function sphere(columns: number, rows: number): MeshData {
  const profile = steps(rows).map((v) => onBall(PI * (v - 0.5), 0, v));
  return meshOf(lathe(columns, profile));
}

const wall = (height: number, rings: number): Ring[] =>
  steps(rings).map((t) => ({ radius: 0.5, y: height * (t - 0.5), slope: 0, v: 0.5 + (height * (t - 0.5)) / 2 }));

function capsule(): MeshData {
  const bottom = steps(16).map((t) => onBall((PI / 2) * (t - 1), -0.5, t / 4));
  const top = steps(16).map((t) => onBall((PI / 2) * t, 0.5, 0.75 + t / 4));
  return meshOf(lathe(ROUND, [...bottom, ...wall(1, 8).slice(1, -1), ...top]));
}

function cylinder(): MeshData {
  const cap = (y: number): Patch => {
    const profile = (y < 0 ? [0, 0.5] : [0.5, 0]).map((radius) => ({ radius, y, slope: (y * PI) / 2, v: 0 }));
    return lathe(ROUND, profile).map((row) =>
      row.map(({ position, normal }) => ({
        position,
        normal,
        tangent: [1, 0, 0],
        uv: [0.5 + position[0], 0.5 + y * position[2]],
      })),
    );
  };
  return meshOf(cap(-1), lathe(ROUND, wall(2, 16)), cap(1));
}

/** Around a closed path that never runs along z. */
function tube(path: (angle: number) => Vector3, radius: number, length: number, laps: number): MeshData {
  const skin = patch(length, 24, (u, v) => {
    const [along, around] = [2 * PI * (u % 1), 2 * PI * (v % 1)];
    const tangent = unit(sum(path(along + 1e-4), 1, path(along - 1e-4), -1));
    const side = unit(cross([0, 0, 1], tangent));
    const normal = sum(cross(tangent, side), cos(around), side, -sin(around));
    return { position: sum(path(along), 1, normal, radius), normal, tangent, uv: [u * laps, v] };
  });
  return meshOf(skin);
}

function trefoil(angle: number): Vector3 {
  const reach = 0.42 + 0.19 * cos(3 * angle);
  return [reach * sin(2 * angle), reach * cos(2 * angle), 0.19 * sin(3 * angle)];
}

const BUILDERS: Record<MeshName, () => MeshData> = {
  // More triangles would hardly show, and without a GPU they are much of a frame's time.
  sphere: () => sphere(40, 20),
  'coarse-sphere': () => sphere(12, 8),
  capsule,
  cylinder,
  quad: () => meshOf(square([1, 0, 0], [0, 1, 0], 0)),
  plane: () => meshOf(square([1, 0, 0], [0, 0, 1], 0, 2, 48)),
  cube: () => meshOf(...cubeFaces()),
  'smooth-cube': () => meshOf(...cubeFaces().map(withCornerNormals)),
  torus: () => tube((angle) => [sin(angle) / 2, cos(angle) / 2, 0], 0.2, ROUND, 2),
  knot: () => tube(trefoil, 0.12, 160, 8),
  bottle: () => meshOf(lathe(40, bottleProfile())),
};

const built: Partial<Record<MeshName, MeshData>> = {};

/** The same object each time. */
export function builtInMesh(name: MeshName): MeshData {
  return (built[name] ??= BUILDERS[name]());
}

import { hexOf } from '../../../workbench/format';
import { cross, subtract, type Point } from '../kit/geometry';

export type Triangle = [Point, Point, Point];
export type Weights = [number, number, number];

/** How much of each corner a point gets. Outside the triangle, at least one weight is negative. */
export function weightsAt([a, b, c]: Triangle, point: Point): Weights {
  const area = (p: Point, q: Point, r: Point) => cross(subtract(q, p), subtract(r, p));
  const whole = area(a, b, c);
  return [area(point, b, c) / whole, area(a, point, c) / whole, area(a, b, point) / whole];
}

/** The colour of a pixel between a red, a green and a blue corner, if the triangle covers its centre. */
export function pixelColour(triangle: Triangle, size: number, column: number, row: number): string | false {
  const weights = weightsAt(triangle, [(column + 0.5) * size, (row + 0.5) * size]);
  return weights.every((weight) => weight >= 0 && weight <= 1) && hexOf(weights);
}

import { FAINT, RULE, SURFACE } from './colours';
import { add, heading, sample, times, turn, type Box, type Point } from './geometry';
import { arc, circle, horizontal, line, polygon, text, type Drawing } from './shapes';

/** An eye in profile, looking along a heading. */
export function eye(at: Point, degrees: number, colour: string): Drawing {
  const corner = add(at, heading(degrees), -14);
  const lid = (side: number) => add(corner, heading(degrees + side * 27), 25);
  return [
    polygon([corner, ...arc(corner, 20, degrees - 27, degrees + 27)], { fill: SURFACE, stroke: colour, width: 1.5 }),
    line([lid(-1), corner, lid(1)], { stroke: colour, width: 1.5 }),
    circle(add(corner, heading(degrees), 16.5), 3.5, { fill: colour }),
  ];
}

/** Rays to draw around a handle that stands for a light. */
export const sunRays = (at: Point, colour: string): Drawing =>
  times(8, (index) => {
    const way = turn([1, 0], index * 45);
    return line([add(at, way, 11), add(at, way, 15)], { stroke: colour, width: 1.5 });
  });

/** The grid of a plot whose values run from 0 at the bottom to 1 at the top. */
export function plotGrid([left, top, width, height]: Box): Drawing {
  return sample(2, (share) => {
    const y = top + height * (1 - share);
    return [
      horizontal(y, left, left + width, { stroke: share === 0 ? FAINT : RULE }),
      text([left - 6, y], String(share), { anchor: 'end' }),
    ];
  });
}

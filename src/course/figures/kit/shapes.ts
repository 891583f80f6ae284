import { SOFT } from './colours';
import { add, heading, sample, subtract, turn, unit, type Box, type Point } from './geometry';

/** SVG as text, so that the same drawing serves the build and the browser. */
export type Drawing = string | false | Drawing[];

export interface Paint {
  fill?: string;
  stroke?: string;
  width?: number;
  dashed?: boolean;
  opacity?: number;
}

export const markup = (drawing: Drawing): string =>
  Array.isArray(drawing) ? drawing.map(markup).join('') : drawing || '';

const short = (value: number) => Math.round(value * 100) / 100;
const pairs = (points: Point[]) => points.map(([x, y]) => `${short(x)},${short(y)}`).join(' ');
const escape = (words: string) => words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function style({ fill, stroke, width, dashed, opacity }: Paint): string {
  const rules = [
    fill && `fill:${fill}`,
    stroke && `stroke:${stroke}`,
    width && `stroke-width:${width}`,
    dashed && 'stroke-dasharray:3 3.5',
    opacity !== undefined && `opacity:${opacity.toFixed(3)}`,
  ];
  return `style="${rules.filter(Boolean).join(';')}"`;
}

export const line = (points: Point[], paint: Paint): string => `<polyline points="${pairs(points)}" ${style(paint)}/>`;

export const horizontal = (y: number, left: number, right: number, paint: Paint): string =>
  line(
    [
      [left, y],
      [right, y],
    ],
    paint,
  );

export const vertical = (x: number, top: number, bottom: number, paint: Paint): string =>
  line(
    [
      [x, top],
      [x, bottom],
    ],
    paint,
  );

export const polygon = (points: Point[], paint: Paint): string =>
  `<polygon points="${pairs(points)}" ${style(paint)}/>`;

export const ellipse = ([x, y]: Point, across: number, up: number, paint: Paint): string =>
  `<ellipse cx="${short(x)}" cy="${short(y)}" rx="${short(across)}" ry="${short(up)}" ${style(paint)}/>`;

export const circle = (centre: Point, radius: number, paint: Paint): string => ellipse(centre, radius, radius, paint);

const place = ([x, y, width, height]: Box) =>
  `x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}"`;

export const box = (bounds: Box, paint: Paint, radius = 0): string =>
  `<rect ${place(bounds)} rx="${radius}" ${style(paint)}/>`;

export const group = (paint: Paint, ...inside: Drawing[]): string => `<g ${style(paint)}>${markup(inside)}</g>`;

/** Hides what lies outside the box. */
export const within = (bounds: Box, ...inside: Drawing[]): string =>
  `<svg ${place(bounds)} viewBox="${bounds.join(' ')}">${markup(inside)}</svg>`;

export function arrow(from: Point, to: Point, colour: string, width = 2): Drawing {
  const back = unit(subtract(from, to));
  const head = Math.min(3 + width * 2.5, Math.hypot(...subtract(from, to)));
  return [
    line([from, add(to, back, head * 0.8)], { stroke: colour, width }),
    polygon([to, add(to, turn(back, 24), head), add(to, turn(back, -24), head)], { fill: colour }),
  ];
}

/** Between two headings, in degrees. */
export const arc = (centre: Point, radius: number, from: number, to: number): Point[] =>
  sample(32, (share) => add(centre, heading(from + (to - from) * share), radius));

interface Lettering {
  colour?: string;
  anchor?: 'start' | 'middle' | 'end';
  look?: 'plain' | 'strong' | 'code' | 'symbol';
}

/** `at` is half-way up the letters. */
export function text([x, y]: Point, words: string, lettering: Lettering = {}): string {
  const { colour = SOFT, anchor = 'middle', look = 'plain' } = lettering;
  const position = `x="${short(x)}" y="${short(y)}" dy=".35em" text-anchor="${anchor}"`;
  return `<text ${position} class="${look}" ${style({ fill: colour })}>${escape(words)}</text>`;
}

/** A grid of square cells. All those of one colour become one path, which keeps the page small. */
export function cells(
  [left, top, width, height]: Box,
  size: number,
  colourAt: (column: number, row: number) => string | false,
): string {
  const [columns, rows] = [Math.round(width / size), Math.round(height / size)];
  const paths = new Map<string, string>();
  for (let row = 0; row < rows; row++) {
    let [start, colour] = [0, colourAt(0, row)];
    for (let column = 1; column <= columns; column++) {
      const next = column < columns && colourAt(column, row);
      if (next === colour) continue;
      if (colour) paths.set(colour, `${paths.get(colour) ?? ''}M${start} ${row}H${column}v1H${start}z`);
      [start, colour] = [column, next];
    }
  }
  const drawn = [...paths].map(([fill, path]) => `<path d="${path}" ${style({ fill })}/>`);
  return `<g transform="translate(${left} ${top}) scale(${size})" shape-rendering="crispEdges">${markup(drawn)}</g>`;
}

/** With a real minus sign, and never −0. */
export const fixed = (value: number, digits = 2): string =>
  (Number(value.toFixed(digits)) + 0).toFixed(digits).replace('-', '−');

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** A coloured part of a read-out, as HTML. */
export const term = (colour: string, words: string): string => `<b style="color:${colour}">${escape(words)}</b>`;

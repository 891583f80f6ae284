import { defineWords } from '../../../i18n/language';
import { hexOf } from '../../../workbench/format';
import { BLUE, FAINT, GREEN, INK, RED, SUNKEN } from '../kit/colours';
import { defineFigure } from '../kit/figure';
import { add, between, clamp, dot, edges, subtract, type Point } from '../kit/geometry';
import { free } from '../kit/handles';
import { box, cells, circle, fixed, line, polygon, term, text } from '../kit/shapes';
import { pixelColour, weightsAt, type Triangle } from '../subjects/triangle';

const words = defineWords({
  en: {
    title: 'What a fragment is handed',
    hint: 'Drag the fragment across the triangle.',
    fragment: 'Fragment',
    weights: 'Weights',
    result: 'It receives',
    notes: {
      inside: 'Each corner’s weight is the share of the area that lies opposite it. The three always add up to 1.',
      edge: 'On an edge, the far corner has no say. So two triangles that share the edge agree along it.',
      corner: 'Only at a corner does a fragment get the very value that the vertex function wrote.',
    },
  },
  zh: {
    title: '片元拿到的是什么',
    hint: '在三角形内拖动片元。',
    fragment: '片元',
    weights: '权重',
    result: '得到的值',
    notes: {
      inside: '每个顶点的权重，就是它对面那块小三角形所占的面积比例。三个权重之和总是 1。',
      edge: '在边上，对面的顶点不起作用。所以共用这条边的两个三角形，沿着它的取值是一致的。',
      corner: '只有在顶点处，片元拿到的才正好是顶点函数写下的值。',
    },
  },
});

const [A, B, C]: Triangle = [
  [24, 192],
  [126, 24],
  [240, 192],
];
const TRIANGLE: Triangle = [A, B, C];
const CORNERS: { name: string; at: Point; label: Point; colour: string }[] = [
  { name: 'A', at: A, label: [-12, 8], colour: RED },
  { name: 'B', at: B, label: [0, -15], colour: GREEN },
  { name: 'C', at: C, label: [12, 8], colour: BLUE },
];
const PIXEL = 6;

function confine(point: Point): Point {
  if (weightsAt(TRIANGLE, point).every((weight) => weight >= 0)) return point;
  const distance = (to: Point) => Math.hypot(...subtract(to, point));
  return edges(TRIANGLE)
    .map(([from, to]) => {
      const along = subtract(to, from);
      return between(from, to, clamp(dot(subtract(point, from), along) / dot(along, along)));
    })
    .reduce((nearest, next) => (distance(next) < distance(nearest) ? next : nearest));
}

export default defineFigure(words, { x: 109, y: 141 }, (say) => {
  const pixels = cells([0, 0, 246, 198], PIXEL, (column, row) => pixelColour(TRIANGLE, PIXEL, column, row));
  return {
    height: 212,
    controls: [],
    view(state) {
      const point: Point = [state.x, state.y];
      const weights = weightsAt(TRIANGLE, point);
      const corners = CORNERS.map((corner, index) => ({ ...corner, weight: clamp(weights[index] ?? 0) }));
      const silent = corners.filter(({ weight }) => weight < 0.005).length;
      return {
        drawing: [
          pixels,
          polygon(TRIANGLE, { stroke: INK }),
          text([262, 22], say.weights, { anchor: 'start' }),
          corners.map(({ name, at, label, colour, weight }, index) => [
            line([point, at], { stroke: '#fff', width: 1.25 }),
            circle(at, 4, { fill: colour }),
            text(add(at, label), name, { colour, look: 'symbol' }),
            text([266, 44 + index * 20], name, { colour, look: 'symbol' }),
            box([276, 39 + index * 20, 72, 10], { fill: SUNKEN }, 2),
            box([276, 39 + index * 20, 72 * weight, 10], { fill: colour }, 2),
          ]),
          text([276, 118], say.result, { anchor: 'start' }),
          box([276, 130, 72, 62], { fill: hexOf(weights), stroke: FAINT }, 6),
        ],
        handles: [free(state, ['x', 'y'], confine, { label: say.fragment, colour: INK })],
        readout: `i.color = ${corners.map(({ name, colour, weight }) => term(colour, `${fixed(weight)} ${name}`)).join(' + ')}`,
        note: ['inside', 'edge'][silent] ?? 'corner',
      };
    },
  };
});

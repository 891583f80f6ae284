import { defineWords } from '../../../i18n/language';
import { hexOf } from '../../../workbench/format';
import { BLUE, FAINT, INK, PURPLE, SUNKEN, YELLOW } from '../kit/colours';
import { defineFigure } from '../kit/figure';
import { add, scale, subtract, times, unit, type Point } from '../kit/geometry';
import { free } from '../kit/handles';
import { sunRays } from '../kit/props';
import { arrow, cells, circle, fixed, horizontal, line, term, text, type Drawing } from '../kit/shapes';

const words = defineWords({
  en: {
    title: 'A flat sprite that seems to have bumps',
    hint: 'Drag the light. The middle of its disc is straight ahead.',
    flat: 'One normal',
    mapped: 'Normal map',
    light: 'Light',
    slice: 'Along the dashed line, seen edge-on',
    show: 'Show',
    shown: ['Lit', 'Normals as colours'],
    notes: {
      0: 'Both sprites are flat. With one normal, the whole sprite dims at once. With a normal for each texel, slopes that face the light stay bright.',
      1: 'The map stores x, y and z as red, green and blue, moved from −1…1 to 0…1. Straight out is (0.5, 0.5, 1), which is why normal maps look lilac.',
    },
  },
  zh: {
    title: '看起来有起伏的平面精灵',
    hint: '拖动光源。圆盘中心表示光从正前方照来。',
    flat: '只有一条法线',
    mapped: '法线贴图',
    light: '光源',
    slice: '沿虚线切开，从侧面看',
    show: '显示',
    shown: ['光照结果', '法线的颜色'],
    notes: {
      0: '两个精灵都是平的。只有一条法线时，整张图一起变暗；每个纹素各有法线时，朝向光源的坡面依然明亮。',
      1: '贴图把 x、y、z 从 −1…1 映射到 0…1，存成红、绿、蓝。正对外面是 (0.5, 0.5, 1)，所以法线贴图看起来是淡紫色的。',
    },
  },
});

/** x runs right, y up and z out of the page. */
type Direction = [x: number, y: number, z: number];
type Surface = (u: number, v: number) => Direction;

const [SIZE, TOP, TEXELS, SLICE] = [120, 22, 40, 0.75];
const DOME: Point = [180, TOP + SIZE / 2];
const DOME_RADIUS = 38;
const ALBEDO = [0.9, 0.62, 0.38];

const outwards = ([x, y]: Point): Direction => [x, -y, Math.sqrt(Math.max(0, 1 - x * x - y * y))];
const flat: Surface = () => [0, 0, 1];
const studded: Surface = (u, v) => {
  const offset = scale([((u * 2) % 1) - 0.5, ((v * 2) % 1) - 0.5], 1 / 0.42);
  return Math.hypot(...offset) < 1 ? outwards(scale(offset, 0.8)) : flat(u, v);
};
const lambert = (n: Direction, l: Direction) => Math.max(0, n[0] * l[0] + n[1] * l[1] + n[2] * l[2]);

function confine(point: Point): Point {
  const offset = subtract(point, DOME);
  return add(DOME, unit(offset), Math.min(Math.hypot(...offset), DOME_RADIUS));
}

function sprite(left: number, title: string, surface: Surface, colourOf: (normal: Direction) => string): Drawing {
  const sliceY = TOP + SIZE * SLICE;
  return [
    text([left + SIZE / 2, 10], title, { colour: INK, look: 'strong' }),
    cells([left, TOP, SIZE, SIZE], SIZE / TEXELS, (column, row) =>
      colourOf(surface((column + 0.5) / TEXELS, (row + 0.5) / TEXELS)),
    ),
    horizontal(sliceY, left, left + SIZE, { stroke: '#fff', dashed: true }),
    times(12, (index) => {
      const u = (index + 0.5) / 12;
      const [x, , z] = surface(u, SLICE);
      const foot: Point = [left + u * SIZE, 178];
      return arrow(foot, add(foot, [x, -z], 13), BLUE, 1);
    }),
    cells([left, 178, SIZE, 9], SIZE / TEXELS, (column) => colourOf(surface((column + 0.5) / TEXELS, SLICE))),
  ];
}

export default defineFigure(words, { x: 156, y: 64, raw: 0 }, (say) => ({
  height: 208,
  controls: [{ key: 'raw', label: say.show, options: say.shown }],
  view(state) {
    const light = outwards(scale(subtract([state.x, state.y], DOME), 1 / DOME_RADIUS));
    const colourOf = (normal: Direction) => {
      if (state.raw) return hexOf(normal.map((part) => part / 2 + 0.5));
      // A few dozen shades look smooth, and let cells share a path.
      const shade = 0.15 + Math.round(lambert(normal, light) * 28) / 30;
      return hexOf(ALBEDO.map((channel) => channel * shade));
    };
    return {
      drawing: [
        sprite(6, say.flat, flat, colourOf),
        sprite(234, say.mapped, studded, colourOf),
        circle(DOME, DOME_RADIUS, { fill: SUNKEN, stroke: FAINT }),
        circle(DOME, 1.5, { fill: FAINT }),
        line([DOME, [state.x, state.y]], { stroke: YELLOW }),
        sunRays([state.x, state.y], YELLOW),
        text([180, 10], say.light, { colour: YELLOW, look: 'strong' }),
        text([180, 200], say.slice),
      ],
      handles: [free(state, ['x', 'y'], confine, { label: say.light, colour: YELLOW })],
      readout: `dot(${term(BLUE, '(0, 0, 1)')}, ${term(YELLOW, 'l')}) = ${term(PURPLE, fixed(light[2]))}`,
      note: String(state.raw),
    };
  },
}));

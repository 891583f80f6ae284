import { defineWords } from '../../../i18n/language';
import { ACCENT, FAINT, INK, ORANGE, RED, RULE, SOFT, TEAL, tint } from '../kit/colours';
import { defineFigure } from '../kit/figure';
import { add, placeAt, times, turn, type Point } from '../kit/geometry';
import { free, inBox } from '../kit/handles';
import {
  arrow,
  box,
  circle,
  fixed,
  horizontal,
  line,
  polygon,
  term,
  text,
  vertical,
  type Drawing,
} from '../kit/shapes';
import { OUTLINE } from '../subjects/bottle';

const words = defineWords({
  en: {
    title: 'The column that mul drops',
    hint: 'Move and turn the bottle, and watch the result.',
    pivot: 'The bottle’s pivot',
    turn: 'Turn',
    vector: 'Vector',
    origin: 'origin',
    columns: ['rotation and scale', 'position'],
    notes: {
      0: 'The fourth number, 1, multiplies the last column, which holds the object’s position. The result is the vertex’s place in the world.',
      1: 'Three numbers meet only three columns, so the position is dropped. What is left is the way from the pivot to the vertex, in world axes: moving the bottle cannot change it.',
    },
  },
  zh: {
    title: '被 mul 丢掉的那一列',
    hint: '移动、旋转瓶子，留意结果。',
    pivot: '瓶子的轴心',
    turn: '旋转',
    vector: '向量',
    origin: '原点',
    columns: ['旋转与缩放', '位置'],
    notes: {
      0: '第四个分量 1 乘上最后一列，那一列存的正是物体的位置。结果就是顶点在世界中的坐标。',
      1: '三个分量只能对上三列，位置于是被丢掉了。剩下的是沿世界坐标轴从轴心指向顶点的向量，怎么移动瓶子它都不变。',
    },
  },
});

const ORIGIN: Point = [72, 112];
const UNIT = 48;
const inScene = placeAt(ORIGIN, UNIT);
const VERTEX: Point = [0, 1];
const [TOP, ROW, COLUMN] = [198, 17, 44];

const grid: Drawing = [
  times(8, (index) => vertical(24 + index * UNIT, 2, 166, { stroke: index === 1 ? FAINT : RULE, width: 0.7 })),
  times(4, (index) => horizontal(16 + index * UNIT, 4, 356, { stroke: index === 2 ? FAINT : RULE, width: 0.7 })),
];

function brackets(left: number, width: number): Drawing {
  const side = (x: number, inwards: number) =>
    line(
      [
        [x + inwards, TOP - 9],
        [x, TOP - 9],
        [x, TOP + 3.5 * ROW],
        [x + inwards, TOP + 3.5 * ROW],
      ],
      { stroke: SOFT },
    );
  return [side(left, 4), side(left + width, -4)];
}

const column = (left: number, values: number[], colour: string): Drawing =>
  values.map((value, row) =>
    text([left + COLUMN - 5, TOP + row * ROW], fixed(value), { colour, look: 'code', anchor: 'end' }),
  );

export default defineFigure(words, { x: 240, y: 88, turn: 30, short: 1 }, (say) => ({
  height: 264,
  controls: [
    { key: 'short', label: say.vector, options: ['float4(v, 1)', 'float3 v'] },
    { key: 'turn', label: say.turn, min: -180, max: 180, step: 5, unit: '°' },
  ],
  view(state) {
    const pivot: Point = [(state.x - ORIGIN[0]) / UNIT, (ORIGIN[1] - state.y) / UNIT];
    const turned = (point: Point) => turn(point, -state.turn);
    const vertex = add(pivot, turned(VERTEX));
    const result = state.short ? turned(VERTEX) : vertex;
    return {
      drawing: [
        grid,
        state.short === 1 && polygon(OUTLINE.map(turned).map(inScene), { stroke: FAINT, dashed: true }),
        polygon(
          OUTLINE.map((point) => inScene(add(pivot, turned(point)))),
          { fill: tint(ACCENT, 0.1), stroke: ACCENT, width: 1.5 },
        ),
        line([ORIGIN, inScene(pivot)], { stroke: ORANGE, width: 1.25, dashed: state.short === 1 }),
        arrow(inScene(pivot), inScene(vertex), state.short ? TEAL : ACCENT, state.short ? 2 : 1),
        arrow(ORIGIN, inScene(result), TEAL),
        circle(inScene(vertex), 3, { fill: INK }),
        circle(ORIGIN, 2.5, { fill: INK }),
        text([8, 122], say.origin, { anchor: 'start' }),

        text([16 + 1.5 * COLUMN, TOP - 19], say.columns[0] ?? '', { colour: ACCENT }),
        text([16 + 3.5 * COLUMN, TOP - 19], say.columns[1] ?? '', { colour: ORANGE }),
        box([16 + 3 * COLUMN + 2, TOP - 9, COLUMN, 4 * ROW], { fill: tint(ORANGE, 0.1) }, 3),
        brackets(14, 4 * COLUMN + 6),
        column(16, [...turned([1, 0]), 0, 0], ACCENT),
        column(16 + COLUMN, [...turned([0, 1]), 0, 0], ACCENT),
        column(16 + 2 * COLUMN, [0, 0, 1, 0], ACCENT),
        column(16 + 3 * COLUMN, [...pivot, 0, 1], state.short ? FAINT : ORANGE),
        state.short === 1 &&
          line(
            [
              [18 + 3 * COLUMN, TOP + 3.5 * ROW],
              [18 + 4 * COLUMN, TOP - 9],
            ],
            { stroke: RED, width: 1.5 },
          ),
        text([209, TOP + 1.5 * ROW], '×', { look: 'symbol' }),
        brackets(222, COLUMN + 4),
        column(222, [...VERTEX, 0, ...(state.short ? [] : [1])], INK),
        text([283, TOP + 1.5 * ROW], '=', { look: 'symbol' }),
        brackets(296, COLUMN + 4),
        column(296, [...result, 0, 1 - state.short], TEAL),
      ],
      handles: [free(state, ['x', 'y'], inBox([52, 52, 256, 64]), { label: say.pivot, colour: ORANGE })],
      readout: `mul(unity_ObjectToWorld, ${term(INK, state.short ? 'v' : 'float4(v, 1)')})`,
      note: String(state.short),
    };
  },
}));

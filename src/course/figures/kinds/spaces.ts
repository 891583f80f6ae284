import { defineWords } from '../../../i18n/language';
import { ACCENT, FAINT, INK, ORANGE, RULE, SOFT, SUNKEN, SURFACE, TEAL, tint } from '../kit/colours';
import { defineFigure } from '../kit/figure';
import { add, dot, placeAt, scale, subtract, times, turn, unit, type Box, type Point } from '../kit/geometry';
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
  within,
  type Drawing,
} from '../kit/shapes';

const words = defineWords({
  en: {
    title: 'One vertex in four spaces',
    hint: 'Seen from above. Drag the house and the camera.',
    spaces: ['Object', 'World', 'View', 'Clip ÷ w'],
    house: 'House',
    camera: 'Camera',
    turn: 'Turn',
    notes: {
      seen: 'The mesh never changes. M places it in the world, V measures from the camera, which looks down −z, and P makes all that the camera sees into a box from −1 to 1.',
      clipped:
        'The vertex has left the box from −1 to 1, so the camera does not see it. The GPU clips away whatever lies outside, which gives the space its name.',
    },
  },
  zh: {
    title: '一个顶点，四个空间',
    hint: '这是俯视图。拖动房子和相机。',
    spaces: ['模型空间', '世界空间', '观察空间', '裁剪空间 ÷ w'],
    house: '房子',
    camera: '相机',
    turn: '旋转',
    notes: {
      seen: '网格本身从不改变。M 把它放进世界；V 改从相机量起，相机朝向 −z；P 把相机能看到的范围变成一个从 −1 到 1 的方盒。',
      clipped: '顶点已在 −1 到 1 的方盒之外，相机看不到它。GPU 会裁掉盒外的一切，“裁剪空间”由此得名。',
    },
  },
});

const SCENE: Box = [0, 0, 360, 168];
const ORIGIN: Point = [180, 84];
const UNIT = 28;
const [NEAR, FAR, SPREAD] = [3, 9.5, 0.33];
const VERTEX: Point = [0, 1];
const HOUSE: Point[] = [VERTEX, [0.8, 0.3], [0.8, -0.7], [-0.8, -0.7], [-0.8, 0.3]];
/** As x and the distance ahead of the camera. */
const FRUSTUM: Point[] = [
  [-NEAR * SPREAD, NEAR],
  [NEAR * SPREAD, NEAR],
  [FAR * SPREAD, FAR],
  [-FAR * SPREAD, FAR],
];

const inScene = placeAt(ORIGIN, UNIT);
const fromScene = (x: number, y: number): Point => [(x - ORIGIN[0]) / UNIT, (ORIGIN[1] - y) / UNIT];
const project = ([x, ahead]: Point): Point => [
  x / (SPREAD * ahead),
  (FAR + NEAR - (2 * FAR * NEAR) / ahead) / (FAR - NEAR),
];

function contents(house: Point[], frustum: Point[], radius: number): Drawing {
  return [
    polygon(frustum, { fill: tint(ORANGE, 0.1), stroke: tint(ORANGE, 0.6) }),
    polygon(house, { fill: tint(ACCENT, 0.2), stroke: ACCENT, width: 1.25 }),
    house.slice(0, 1).map((vertex) => circle(vertex, radius, { fill: TEAL, stroke: SURFACE })),
  ];
}

const axes = ([x, y]: Point): Drawing => [
  horizontal(y, x - 90, x + 90, { stroke: tint(FAINT, 0.6) }),
  vertical(x, y - 90, y + 90, { stroke: tint(FAINT, 0.6) }),
];

const worldGrid: Drawing = [
  times(13, (index) => line([inScene([index - 6, -3]), inScene([index - 6, 3])], { stroke: RULE, width: 0.6 })),
  times(7, (index) => line([inScene([-7, index - 3]), inScene([7, index - 3])], { stroke: RULE, width: 0.6 })),
  arrow(ORIGIN, inScene([1, 0]), SOFT, 1),
  arrow(ORIGIN, inScene([0, 1]), SOFT, 1),
  text(inScene([1.25, 0]), 'x'),
  text(inScene([0, 1.25]), 'z'),
];

export default defineFigure(words, { x: 252, y: 70, cameraX: 76, cameraY: 110, turn: 25 }, (say) => ({
  height: 296,
  controls: [{ key: 'turn', label: say.turn, min: -180, max: 180, step: 5, unit: '°' }],
  view(state) {
    const camera = fromScene(state.cameraX, state.cameraY);
    const forward = unit(scale(camera, -1));
    const right = turn(forward, -90);
    const toWorld = (point: Point) => add(fromScene(state.x, state.y), turn(point, -state.turn));
    const toView = (point: Point): Point => {
      const offset = subtract(toWorld(point), camera);
      return [dot(offset, right), dot(offset, forward)];
    };
    const toClip = (point: Point) => project(toView(point));
    const worldFrustum = FRUSTUM.map(([x, ahead]) => add(add(camera, right, x), forward, ahead));
    const panels = [
      { into: (point: Point) => point, frustum: [], zoom: 22, origin: 226, flip: 1 },
      { into: toWorld, frustum: worldFrustum, zoom: 6, origin: 226, flip: 1 },
      { into: toView, frustum: FRUSTUM, zoom: 6.6, origin: 259, flip: -1 },
      { into: toClip, frustum: FRUSTUM.map(project), zoom: 28, origin: 226, flip: 1 },
    ];
    return {
      drawing: [
        within(
          SCENE,
          worldGrid,
          worldFrustum
            .slice(0, 2)
            .map((corner) => line([inScene(camera), inScene(corner)], { stroke: ORANGE, dashed: true })),
          contents(HOUSE.map(toWorld).map(inScene), worldFrustum.map(inScene), 4.5),
        ),
        panels.map(({ into, frustum, zoom, origin, flip }, index) => {
          const middle = 39 + index * 94;
          const frame: Box = [middle - 37, 190, 74, 74];
          const place = placeAt([middle, origin], zoom);
          const [x, z] = into(VERTEX);
          return [
            text([middle, 180], say.spaces[index] ?? '', { colour: INK, look: 'strong' }),
            box(frame, { fill: SUNKEN }, 4),
            within(frame, axes([middle, origin]), contents(HOUSE.map(into).map(place), frustum.map(place), 3)),
            text([middle, 275], `x ${fixed(x).padStart(5, '\u00a0')}`, { colour: TEAL, look: 'code' }),
            text([middle, 288], `z ${fixed(z * flip).padStart(5, '\u00a0')}`, { colour: TEAL, look: 'code' }),
            index < 3 && [
              text([middle + 47, 217], 'MVP'.charAt(index), { colour: INK, look: 'symbol' }),
              arrow([middle + 40, 230], [middle + 54, 230], SOFT, 1),
            ],
          ];
        }),
      ],
      handles: [
        free(state, ['x', 'y'], inBox([186, 28, 146, 112]), { label: say.house, colour: ACCENT }),
        free(state, ['cameraX', 'cameraY'], inBox([18, 20, 70, 128]), { label: say.camera, colour: ORANGE }),
      ],
      readout: `clip = mul(P, mul(V, mul(M, ${term(TEAL, 'vertex')})))`,
      note: toClip(VERTEX).every((value) => Math.abs(value) <= 1) ? 'seen' : 'clipped',
    };
  },
}));

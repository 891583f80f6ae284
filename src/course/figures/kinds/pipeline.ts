import { defineWords } from '../../../i18n/language';
import { ACCENT, BLUE, FAINT, GREEN, INK, RED, RULE, tint } from '../kit/colours';
import { defineFigure, WIDTH } from '../kit/figure';
import { times, type Box } from '../kit/geometry';
import { free, inBox } from '../kit/handles';
import { box, cells, horizontal, polygon, term, vertical } from '../kit/shapes';
import { pixelColour, type Triangle } from '../subjects/triangle';

const words = defineWords({
  en: {
    title: 'From three vertices to pixels',
    hint: 'Drag the vertices, and go through the stages.',
    stage: 'Stage',
    stages: ['Vertices', 'Triangle', 'Fragments', 'Colours'],
    pixels: 'Pixels',
    vertex: 'Vertex',
    notes: {
      0: 'The vertex function runs once for each vertex. All it must say is where that vertex lands on the screen.',
      1: 'The GPU joins the vertices in threes. No code of yours runs here.',
      2: 'Each pixel whose centre lies inside the triangle becomes a fragment.',
      3: 'The fragment function runs once for each fragment and returns its colour. It runs far more often.',
    },
  },
  zh: {
    title: '从三个顶点到像素',
    hint: '拖动顶点，并逐个查看各阶段。',
    stage: '阶段',
    stages: ['顶点', '三角形', '片元', '颜色'],
    pixels: '像素数',
    vertex: '顶点',
    notes: {
      0: '顶点函数对每个顶点运行一次。它必须给出的，只是这个顶点落在屏幕的什么位置。',
      1: 'GPU 把顶点每三个连成一个三角形。这一步不运行你写的代码。',
      2: '中心落在三角形内的每个像素，都会产生一个片元。',
      3: '片元函数对每个片元运行一次，返回它的颜色。它运行的次数要多得多。',
    },
  },
});

const HEIGHT = 216;
const SCREEN: Box = [0, 0, WIDTH, HEIGHT];
const [TRIANGLE, FRAGMENTS, COLOURS] = [1, 2, 3];
const confine = inBox([16, 12, WIDTH - 32, HEIGHT - 24]);
const CORNERS = [
  { keys: ['ax', 'ay'], colour: RED },
  { keys: ['bx', 'by'], colour: GREEN },
  { keys: ['cx', 'cy'], colour: BLUE },
] as const;

const initial = { ax: 52, ay: 170, bx: 150, by: 24, cx: 312, cy: 192, stage: COLOURS, columns: 25 };

export default defineFigure(words, initial, (say) => ({
  height: HEIGHT,
  controls: [
    { key: 'stage', label: say.stage, options: say.stages },
    { key: 'columns', label: say.pixels, min: 10, max: 60, step: 5 },
  ],
  view(state) {
    const { stage, columns } = state;
    const triangle: Triangle = [
      [state.ax, state.ay],
      [state.bx, state.by],
      [state.cx, state.cy],
    ];
    const size = WIDTH / columns;
    let fragments = 0;
    const pixels = cells(SCREEN, size, (column, row) => {
      const colour = pixelColour(triangle, size, column, row);
      if (colour) fragments++;
      return colour && (stage === COLOURS ? colour : tint(ACCENT, 0.35));
    });
    const grid = { stroke: stage >= FRAGMENTS ? tint(FAINT, 0.35) : RULE, width: 0.6 };
    return {
      drawing: [
        stage >= FRAGMENTS && pixels,
        times(columns, (index) => vertical(index * size, 0, HEIGHT, grid)),
        times(Math.round(HEIGHT / size), (index) => horizontal(index * size, 0, WIDTH, grid)),
        box(SCREEN, grid),
        stage >= TRIANGLE &&
          polygon(triangle, { stroke: INK, width: 1.5, fill: tint(ACCENT, stage === TRIANGLE ? 0.15 : 0) }),
      ],
      handles: CORNERS.map(({ keys, colour }, index) =>
        free(state, [...keys], confine, { label: `${say.vertex} ${index + 1}`, colour }),
      ),
      readout: `vert × ${term(INK, '3')}` + (stage >= FRAGMENTS ? `   frag × ${term(ACCENT, String(fragments))}` : ''),
      note: String(stage),
    };
  },
}));

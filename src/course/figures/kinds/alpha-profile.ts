import { defineWords } from '../../../i18n/language';
import { GREEN, INK, PINK, RED, tint } from '../kit/colours';
import { defineFigure } from '../kit/figure';
import { clamp, cut, placeAt, sample, type Box } from '../kit/geometry';
import { onTrack, straight } from '../kit/handles';
import { plotGrid } from '../kit/props';
import { box, cells, fixed, horizontal, line, percent, polygon, term, text } from '../kit/shapes';

const words = defineWords({
  en: {
    title: 'Alpha as a landscape',
    hint: 'Drag the cutoff, and move the line through the leaf.',
    scan: 'Line through the leaf',
    kept: 'kept',
    notes: {
      all: 'clip discards only below 0. At a cutoff of 0 even an alpha of 0 survives, and the whole rectangle shows.',
      some: 'What rises above the cutoff is drawn fully opaque, and the rest not at all. A gentle slope moves the edge far; a cliff hardly moves it.',
    },
  },
  zh: {
    title: '把 alpha 看成地形',
    hint: '拖动阈值，并移动穿过叶子的那条线。',
    scan: '穿过叶子的线',
    kept: '保留',
    notes: {
      all: 'clip 只丢弃小于 0 的情况。阈值为 0 时，连 alpha 为 0 的片元也会留下，整个矩形都显示出来。',
      some: '高出阈值的部分画成完全不透明，其余的完全不画。坡越缓，边缘随阈值移动得越远；陡崖处则几乎不动。',
    },
  },
});

const CUTOFF = { min: 0, max: 1, step: 0.01 };
const TEXTURE: Box = [30, 4, 300, 110];
const TEXEL = 2.5;
const [COLUMNS, ROWS] = [120, 44];
const onPlot = placeAt([30, 236], 300, 96);
const HOLES = [
  { u: 0.3, v: 0.38, radius: 0.12, softness: 0.24 },
  { u: 0.62, v: 0.4, radius: 0.06, softness: 0.04 },
  { u: 0.5, v: 0.7, radius: 0.07, softness: 0.12 },
  { u: 0.74, v: 0.6, radius: 0.04, softness: 0.08 },
];

/** A toothed leaf with holes, some soft and some crisp. */
function leafAlpha(u: number, v: number): number {
  const along = clamp((u - 0.04) / 0.92);
  const halfWidth = 0.4 * Math.sin(Math.PI * along ** 0.8) * (1 + 0.07 * Math.sin(along * 50 - Math.abs(v - 0.5) * 14));
  const blade = 0.5 + (halfWidth - Math.abs(v - 0.5) - 0.03) / 0.22;
  const holes = HOLES.map((hole) => 0.5 + (Math.hypot((u - hole.u) * 2.7, v - hole.v) - hole.radius) / hole.softness);
  const height = clamp(Math.min(blade, ...holes, Math.min(u, 1 - u) * 12));
  return height * height * (3 - 2 * height);
}

export default defineFigure(words, { cutoff: 0.5, scan: 0.38 }, (say) => ({
  height: 246,
  bound: { key: 'cutoff', property: '_Cutoff', ...CUTOFF },
  controls: [],
  view(state) {
    const { cutoff, scan } = state;
    const profile = sample(COLUMNS * 2, (u) => onPlot([u, leafAlpha(u, scan)]));
    const land = [onPlot([0, 0]), ...profile, onPlot([1, 0])];
    const [, cutY] = onPlot([0, cutoff]);
    const scanY = TEXTURE[1] + scan * TEXTURE[3];
    let kept = 0;
    const texture = cells(TEXTURE, TEXEL, (column, row) => {
      const alpha = leafAlpha((column + 0.5) / COLUMNS, (row + 0.5) / ROWS);
      if (alpha < cutoff) return alpha > 0.04 && tint(PINK, Math.ceil(alpha * 6) / 16);
      kept++;
      const fromRib = Math.abs(row - ROWS / 2);
      const onVein = fromRib === 0 || (column - fromRib + COLUMNS) % 15 === 0;
      return onVein ? tint(GREEN, 0.7) : GREEN;
    });
    return {
      drawing: [
        box(TEXTURE, { fill: tint(INK, 0.04) }),
        texture,
        horizontal(scanY, 30, 342, { stroke: INK, width: 1.25 }),
        plotGrid([30, 140, 300, 96]),
        text([30, 128], 'alpha', { colour: PINK, look: 'strong', anchor: 'start' }),
        polygon(land, { fill: tint(PINK, 0.1) }),
        polygon(
          cut(land, ([, y]) => cutY - y),
          { fill: tint(GREEN, 0.45) },
        ),
        cells([30, 239, 300, 5], TEXEL, (column) => leafAlpha((column + 0.5) / COLUMNS, scan) >= cutoff && GREEN),
        line(profile, { stroke: PINK, width: 2 }),
        horizontal(cutY, 30, 342, { stroke: RED, width: 1.5 }),
        text([330, cutY - 9], '_Cutoff', { colour: RED, look: 'code', anchor: 'end' }),
      ],
      handles: [
        onTrack(state, 'scan', straight([342, 4], [342, 114], { min: 0, max: 1, step: 0.02 }), {
          label: say.scan,
          colour: INK,
        }),
        onTrack(state, 'cutoff', straight([342, 236], [342, 140], CUTOFF), { label: '_Cutoff', colour: RED }),
      ],
      readout: `clip(${term(PINK, 'alpha')} - ${term(RED, fixed(cutoff))})   ${say.kept} ${term(GREEN, percent(kept / (COLUMNS * ROWS)))}`,
      note: cutoff === 0 ? 'all' : 'some',
    };
  },
}));

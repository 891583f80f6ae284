import { defineWords } from '../../../i18n/language';
import { hexOf } from '../../../workbench/format';
import { BLUE, FAINT, PURPLE, SOFT, SUNKEN, tint, YELLOW } from '../kit/colours';
import { defineFigure } from '../kit/figure';
import { add, cut, heading, radians, sample, turn, type Point } from '../kit/geometry';
import { circular, onTrack } from '../kit/handles';
import { sunRays } from '../kit/props';
import { arc, arrow, box, fixed, line, polygon, term, text, within } from '../kit/shapes';

const words = defineWords({
  en: {
    title: 'Why slanted light is dimmer',
    hint: 'Drag the light across the sky.',
    light: 'Light',
    sum: ['Ambient', 'Diffuse', 'Result'],
    notes: {
      above: 'From straight above, the beam lands on the smallest patch it can, and the surface is at its brightest.',
      slanted:
        'The same beam is spread over a wider patch, so each point gets less. The share is the cosine of the angle: dot(n, l).',
      behind:
        'The light is behind the surface. The dot product would take light away, so max stops it at 0. Only the ambient is left.',
    },
  },
  zh: {
    title: '斜射的光为什么更暗',
    hint: '拖动光源，让它划过天空。',
    light: '光源',
    sum: ['环境光', '漫反射', '结果'],
    notes: {
      above: '光从正上方照下来时，光束落在最小的一块面积上，表面最亮。',
      slanted: '同一束光摊在更宽的面积上，每一点分到的就少了。这个比例正是夹角的余弦：dot(n, l)。',
      behind: '光源到了表面背后。负的点积会把光减掉，所以用 max 截在 0，只剩下环境光。',
    },
  },
});

const SPOT: Point = [180, 150];
const [ORBIT, HALF_BEAM, LENGTH] = [130, 24, 70];
const ALBEDO = [0.45, 0.8, 0.3];
const AMBIENT = 0.22;

export default defineFigure(words, { angle: 50 }, (say) => ({
  height: 240,
  controls: [],
  view(state) {
    const light = heading(state.angle);
    const across = turn(light, 90);
    const facing = Math.cos(radians(state.angle));
    const lit = facing > 0.001 ? facing : 0;
    const start = (share: number) => add(add(SPOT, light, ORBIT - 22), across, (2 * share - 1) * HALF_BEAM);
    const end = (share: number) => add(start(share), light, -500);
    const beam = cut([start(0), start(1), end(1), end(0)], ([, y]) => SPOT[1] - y);
    const halfPatch = Math.min(HALF_BEAM / lit, 170);
    const sun = add(SPOT, light, ORBIT);
    return {
      drawing: [
        line(arc(SPOT, ORBIT, -105, 105), { stroke: tint(FAINT, 0.5), dashed: true }),
        lit > 0 &&
          within(
            [10, 0, 340, SPOT[1]],
            polygon(beam, { fill: tint('#f2c230', 0.2) }),
            sample(6, (share) => line([start(share), end(share)], { stroke: tint(YELLOW, 0.45) })),
          ),
        box([10, SPOT[1], 340, 10], { fill: hexOf(ALBEDO.map((channel) => channel * AMBIENT)), stroke: SUNKEN }),
        lit > 0 &&
          box([SPOT[0] - halfPatch, SPOT[1], 2 * halfPatch, 10], {
            fill: hexOf(ALBEDO.map((channel) => channel * (AMBIENT + lit))),
          }),
        line(arc(SPOT, 24, 0, state.angle), { stroke: SOFT }),
        line([SPOT, add(SPOT, [0, -LENGTH], lit)], { stroke: tint(PURPLE, 0.45), width: 8 }),
        lit > 0 && line([add(SPOT, light, LENGTH), add(SPOT, [0, -LENGTH], lit)], { stroke: PURPLE, dashed: true }),
        arrow(SPOT, add(SPOT, [0, -LENGTH]), BLUE),
        arrow(SPOT, add(SPOT, light, LENGTH), YELLOW),
        text(add(SPOT, [state.angle < 0 ? 11 : -11, -LENGTH]), 'n', { colour: BLUE, look: 'symbol' }),
        text(add(SPOT, light, LENGTH + 11), 'l', { colour: YELLOW, look: 'symbol' }),
        sunRays(sun, YELLOW),
        [AMBIENT, lit, AMBIENT + lit].map((amount, index) => {
          const middle = 114 + index * 66;
          return [
            box(
              [middle - 21, 182, 42, 34],
              { fill: hexOf(ALBEDO.map((channel) => channel * amount)), stroke: FAINT },
              5,
            ),
            text([middle, 228], say.sum[index] ?? ''),
            text([middle + 33, 199], '+='.charAt(index), { look: 'symbol' }),
          ];
        }),
      ],
      handles: [onTrack(state, 'angle', circular(SPOT, ORBIT, 105), { label: say.light, colour: YELLOW })],
      readout: `max(0, dot(${term(BLUE, 'n')}, ${term(YELLOW, 'l')})) = max(0, ${fixed(facing)}) = ${term(PURPLE, fixed(lit))}`,
      note: lit === 0 ? 'behind' : lit > 0.98 ? 'above' : 'slanted',
    };
  },
}));

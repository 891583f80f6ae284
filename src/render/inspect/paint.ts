import { ProbeMode, type ProbeSite, type Program } from '../../compiler/program';
import type { CompiledShader } from '../../compiler/result';
import type { DrawEdit } from '../draw';
import type { Frame } from '../frame';
import { probeImage } from '../probe';
import { extended } from '../views';
import { bare, withProbedPrograms } from './bare';
import { NAN_COLOUR, RAMPS, type ValueRange } from './palette';

/** Which numbers of the value to show. One is shown on the ramps; two or three as red, green and blue. */
export interface Channels {
  /** The first pass from this index on that has the value is the one shown. */
  pass: number;
  row: number;
  first: number;
  count: number;
}

const MEASURED_HEIGHT = 96;

const vec3 = (colour: number[]) => `vec3(${colour.join(', ')})`;
const ramp = (name: keyof typeof RAMPS, from: string, to: string) =>
  `mix(${RAMPS[name].map(vec3).join(', ')}, sw_share(value.x, ${from}, ${to}))`;

// sw_paintRange is (low, high, 1 in Linear colour space, 1 to measure); sw_paintChannels is (first, count).
const DECLARATIONS = `
uniform vec4 sw_paintRange;
uniform vec4 sw_paintChannels;
float sw_share(float value, float from, float to) {
  return to > from ? clamp((value - from) / (to - from), 0.0, 1.0) : clamp(value, 0.0, 1.0);
}`;
const COLOURING = `
  int first = int(sw_paintChannels.x), count = int(sw_paintChannels.y);
  float low = sw_paintRange.x, high = sw_paintRange.y;
  vec4 probed = COLOUR;
  vec3 value, colour = vec3(0);
  vec2 extremes = vec2(3e38, -3e38);
  bool nan = false;
  for (int k = 0; k < count; k++) {
    value[k] = probed[first + k];
    // Drivers are free to fold isnan away.
    uint size = floatBitsToUint(value[k]) & 0x7fffffffu;
    nan = nan || size > 0x7f800000u;
    if (size < 0x7f800000u) extremes = vec2(min(extremes.x, value[k]), max(extremes.y, value[k]));
    colour[k] = sw_share(value[k], low, high);
  }
  if (count == 1) {
    colour = value.x < 0.0 ? ${ramp('negative', 'low', 'min(high, 0.0)')}
      : value.x > 1.00001 ? ${ramp('above', 'max(low, 1.0)', 'high')}
      : ${ramp('unit', 'max(low, 0.0)', 'min(high, 1.0)')};
  }
  if (nan) colour = ${vec3(NAN_COLOUR)} * mod(floor(gl_FragCoord.x / 8.0) + floor(gl_FragCoord.y / 8.0), 2.0);
  if (sw_paintRange.z > 0.0) colour = mix(colour / 12.92, pow((colour + 0.055) / 1.055, vec3(2.4)), step(0.04045, colour));
  COLOUR = vec4(sw_paintRange.w > 0.0 ? vec3(extremes, nan) : colour, 1);
`;

function colouring(program: Program): Program {
  const added = ['sw_paintRange', 'sw_paintChannels'].map((name) => ({ name, glslName: name, type: 'vec4' }));
  const fragment = extended(program.fragment, DECLARATIONS, COLOURING);
  return { ...program, fragment, uniforms: [...program.uniforms, ...added] };
}

/** Shaders that were compiled with an expression probe, made to turn its value into colours. */
export function paintingShaders(probed: readonly CompiledShader[]): CompiledShader[] {
  return withProbedPrograms(probed, colouring);
}

/** The probed expression, if a pass that the camera draws reaches it. */
export function paintedSite(probed: readonly CompiledShader[]): ProbeSite | undefined {
  const passes = probed.flatMap(({ passes }) => passes);
  return passes.flatMap((pass) => (pass.role === 'forward' || pass.role === 'additive' ? pass.program.sites : []))[0];
}

/** An object that has the value is drawn once, with one pass that has it, so that no other pass hides it. */
function painting({ pass, row, first, count }: Channels, range: number[]): DrawEdit {
  const uniforms = { sw_paintRange: range, sw_paintChannels: [first, count, 0, 0] };
  return (draws) =>
    draws.flatMap((draw) => {
      const withValue = draws.filter(({ object, program }) => object === draw.object && program.sites.length);
      const chosen = withValue.find((one) => one.pass >= pass) ?? withValue[0];
      if (!chosen) return [draw];
      return draw === chosen ? [bare(draw, [ProbeMode.paint, 0, -1, row], uniforms)] : [];
    });
}

/** For a frame whose shaders are `paintingShaders`. */
export function paintEdit({ sketch }: Frame, channels: Channels, { low, high }: ValueRange): DrawEdit {
  return painting(channels, [low, high, Number(sketch.scene.colorSpace === 'linear'), 0]);
}

export interface Measured extends ValueRange {
  /** The expression ran for some pixel. */
  seen: boolean;
  hasNan: boolean;
}

/** The least and greatest finite values in view, from a small picture. */
export async function measurePaint(
  frame: Frame,
  aspect: number,
  channels: Channels,
  edit: DrawEdit,
): Promise<Measured> {
  const measure = painting(channels, [0, 1, 0, 1]);
  const width = Math.max(1, Math.round(MEASURED_HEIGHT * aspect));
  const pixels = await probeImage(frame, width, MEASURED_HEIGHT, (draws) =>
    measure(edit(draws)).filter(({ program }) => program.sites.length),
  );
  const found = { low: Infinity, high: -Infinity, seen: false, hasNan: false };
  for (let at = 0; at < pixels.length; at += 4) {
    const [low = 0, high = 0, nan, covered] = pixels.subarray(at, at + 4);
    if (!covered) continue;
    found.seen = true;
    found.hasNan ||= !!nan;
    if (low <= high) Object.assign(found, { low: Math.min(found.low, low), high: Math.max(found.high, high) });
  }
  return found;
}

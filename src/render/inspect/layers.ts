import { ProbeMode, type ProbeSite } from '../../compiler/program';
import { SCENERY, type Draw } from '../draw';
import type { Frame } from '../frame';
import { probePixel, type Pixel, type ProbeStep } from '../probe';
import { Cull } from '../state';
import { bare, type ProbeSetting } from './bare';
import { indicesAround } from './narrowing';

export interface PixelQuery {
  frame: Frame;
  /** The same frame, with `tracingShaders`. */
  traced: Frame;
  pixel: Pixel;
}

/** One draw, or one face of a two-sided draw, since both faces can land on a pixel. */
export interface Surface {
  /** Among the camera's draws. */
  index: number;
  object: number;
  pass: number;
  face?: 'front' | 'back';
  sites: ProbeSite[];
  /** The part of its mesh that lies on the pixel, once that is known. */
  indices?: Draw['indices'];
}

/** What a surface did to the pixel. */
export interface Layer extends Surface {
  clippedBy?: ProbeSite;
  /** The pixel after it, as the picture stores it. */
  result: number[];
  changed: boolean;
}

function surfacesOf(draws: readonly Draw[]): Surface[] {
  return draws.flatMap((draw, index) => {
    const surface = { index, object: draw.object, pass: draw.pass, sites: draw.program.sites };
    if (draw.object === SCENERY || draw.subject.material.state(draw.state.cull) !== Cull.off) return [surface];
    return (['back', 'front'] as const).map((face) => ({ ...surface, face }));
  });
}

/** The draw behind a surface, limited to its face. */
function drawOf(draws: readonly Draw[], { index, face }: Surface): Draw[] {
  const cull = face === 'front' ? Cull.back : Cull.front;
  return draws.slice(index, index + 1).map((draw) => (face ? { ...draw, state: { ...draw.state, cull } } : draw));
}

/** The draw that gives one reading of a surface. Scenery has nothing to read. */
export function probing(draws: readonly Draw[], surface: Surface, setting: ProbeSetting): Draw[] {
  const own = surface.sites.length ? drawOf(draws, surface) : [];
  return own.map((draw) => bare({ ...draw, indices: surface.indices }, setting));
}

export const cellOf = (cells: Float32Array, index: number): number[] => [...cells.subarray(4 * index, 4 * index + 4)];

function readOutput(draws: readonly Draw[], surface: Surface, mode: number): ProbeStep {
  const site = surface.sites.findIndex(({ kind }) => kind === 'output');
  return { draws: probing(draws, surface, [mode, site, -1, 0]) };
}

/** Each surface, or nothing where it misses the pixel. Scenery cannot be asked, so it is always there. */
async function landings({ traced, pixel }: PixelQuery): Promise<((Surface & Pick<Layer, 'clippedBy'>) | undefined)[]> {
  let drawn: readonly Draw[] = [];
  const statuses = await probePixel(traced, pixel, (draws) => {
    drawn = draws;
    return surfacesOf(draws).map((surface) => readOutput(draws, surface, ProbeMode.status));
  });
  return surfacesOf(drawn).map((surface, k) => {
    const [, clip = 0, , corner = 0] = cellOf(statuses, k);
    const mesh = drawn[surface.index]?.subject.mesh;
    if (!corner && surface.sites.length) return undefined;
    const indices = corner && mesh ? indicesAround(mesh, corner - 1) : undefined;
    return { ...surface, indices, clippedBy: surface.sites[clip - 1] };
  });
}

/** The background, and then the picture after each surface. */
function buildUp(draws: readonly Draw[]): ProbeStep[] {
  // The two faces are one draw, with their triangles mixed, so the front cannot go on from the back.
  const after = (surface: Surface): ProbeStep =>
    surface.face === 'front'
      ? { draws: draws.slice(0, surface.index + 1) }
      : { draws: drawOf(draws, surface), goesOn: true };
  return [{ draws: [] }, ...surfacesOf(draws).map(after)];
}

/** The pixel's history: its background, then each surface that lands on it, in the order of drawing. */
export async function layersAt(query: PixelQuery): Promise<{ background: number[]; layers: Layer[] }> {
  const [landed, results] = await Promise.all([
    landings(query),
    probePixel(query.frame, query.pixel, buildUp, 'picture'),
  ]);
  const layers = landed.flatMap((surface, k) => {
    const [before, result] = [cellOf(results, k), cellOf(results, k + 1)];
    const changed = result.slice(0, 3).some((channel, c) => channel !== before[c]);
    return surface && (surface.sites.length || changed) ? { ...surface, result, changed } : [];
  });
  return { background: cellOf(results, 0), layers };
}

/** What each layer's fragment stage returned. Scenery and a clipped fragment have nothing. */
export async function outputsOf({ traced, pixel }: PixelQuery, layers: Layer[]): Promise<Map<Layer, number[]>> {
  const returning = layers.filter(({ sites, clippedBy }) => sites.length && !clippedBy);
  if (!returning.length) return new Map();
  const cells = await probePixel(traced, pixel, (draws) =>
    returning.map((layer) => readOutput(draws, layer, ProbeMode.value)),
  );
  return new Map(returning.map((layer, k) => [layer, cellOf(cells, k)]));
}

import type { ProbeSite } from '../../compiler/program';
import { overlaps, type SourceRange } from '../../compiler/source';
import type { PixelQuery, Surface } from '../../render/inspect/layers';
import { tracePixel, type Reading } from '../../render/inspect/trace';
import { surfaceKey } from './inspector-tables';

const isShown = ({ kind, range }: ProbeSite, inView: SourceRange) => kind === 'input' || overlaps(range, inView);

const isAlike = (a: Surface, b?: Surface) => a.sites === b?.sites && surfaceKey(a) === surfaceKey(b);

/** Reads every site of some surfaces. Each site costs draws, so those that the reader can see may go first. */
export class Tracer {
  private last?: { surfaces: Surface[]; readings: Reading[] };

  constructor(private readonly turnOf: (site: ProbeSite) => number) {}

  /** @param inView If the surfaces are those of the last call, sites outside this code keep their old readings. */
  async read(query: PixelQuery, surfaces: Surface[], inView?: SourceRange): Promise<Reading[]> {
    const { last } = this;
    const canKeep =
      last?.surfaces.length === surfaces.length && surfaces.every((one, k) => isAlike(one, last.surfaces[k]));
    const questions = surfaces.flatMap((surface) =>
      surface.sites.map((site) => ({ surface, site, turn: this.turnOf(site) })),
    );
    const kept = questions.map(({ site }, k) =>
      canKeep && inView && !isShown(site, inView) ? last.readings[k] : undefined,
    );
    const fresh = await tracePixel(
      query,
      questions.filter((_, k) => !kept[k]),
    );
    const readings = kept.flatMap((reading) => reading ?? fresh.shift() ?? []);
    this.last = { surfaces, readings };
    return readings;
  }
}

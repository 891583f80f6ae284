import { ProbeMode, type ProbeSite } from '../../compiler/program';
import { probePixel } from '../probe';
import type { ProbeSetting } from './bare';
import { cellOf, probing, type PixelQuery, type Surface } from './layers';

/** What happened at one place in the code, for one pixel. */
export interface Reading {
  site: ProbeSite;
  /** How often it ran; inside a loop, within the chosen turn. */
  runs: number;
  /** How many there are to choose from: the turns of its loop, or else its runs. */
  turns: number;
  /** One list for each row. Empty if it has no value or did not run. */
  rows: number[][];
}

/** One site, as one surface ran it. */
export interface Question {
  surface: Surface;
  site: ProbeSite;
  /** Which turn to read, from 0, or -1 for the last. */
  turn: number;
}

/** Reads them at full precision, with one readback. */
export async function tracePixel({ traced, pixel }: PixelQuery, questions: Question[]): Promise<Reading[]> {
  const reads = questions.map(({ surface, site, turn }) => {
    const index = surface.sites.indexOf(site);
    const rowAt = (_: unknown, row: number): ProbeSetting => [ProbeMode.value, index, turn, row];
    const status: ProbeSetting = [ProbeMode.status, index, turn, 0];
    return { surface, site, settings: [status, ...Array.from({ length: site.columns && site.rows }, rowAt)] };
  });
  if (!reads.length) return [];
  const cells = await probePixel(traced, pixel, (draws) =>
    reads.flatMap(({ surface, settings }, read) =>
      settings.map((setting, k) => ({
        draws: probing(draws, surface, setting),
        // Each reading of a surface covers the one before.
        goesOn: k > 0 || surface === reads[read - 1]?.surface,
      })),
    ),
  );

  let next = 0;
  return reads.map(({ site, settings }) => {
    const [status = [], ...rows] = settings.map(() => cellOf(cells, next++));
    const [runs = 0, , turns = 0] = status;
    return {
      site,
      runs,
      turns: site.loop ? turns : runs,
      rows: runs ? rows.map((row) => row.slice(0, site.columns)) : [],
    };
  });
}

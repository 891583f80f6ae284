export const ROUNDS = Number(process.env.ROUNDS ?? 20);

function percentile(times, share) {
  return times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))];
}

const median = (times) => percentile(times, 0.5);

/** Runs each contender once in every round, and gives their laps, one or several for each run. The first round only warms them up. */
export async function inTurns(contenders, rounds = ROUNDS) {
  const laps = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const lap = await run(round);
      if (round > 0) laps[name].push(...[lap].flat());
    }
  }
  return laps;
}

/** Prints one line for each contender, with its ratio to the one named `against`. */
export function report(measure, laps, against) {
  const timesOf = (name) => laps[name].map(({ time }) => time);
  console.log(`\n${measure}`);
  for (const name of Object.keys(laps)) {
    const [middle, high] = [0.5, 0.95].map((share) => percentile(timesOf(name), share).toFixed(1).padStart(8));
    const ratio =
      against && name !== against ? `  ${(median(timesOf(name)) / median(timesOf(against))).toFixed(2)}×` : '';
    const links = laps[name].reduce((sum, lap) => sum + (lap.links ?? 0), 0);
    console.log(
      `  ${name.padEnd(34)} median${middle} ms  95th${high} ms${ratio}${links ? `  (${links} programs linked)` : ''}`,
    );
  }
}

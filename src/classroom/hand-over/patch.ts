import { isMap } from '../../sketch/merge-patch';

const LONGEST_TYPED_NUMBER = 10;

/** A drag leaves seventeen digits, which would fill the QR code. A number that someone typed stays exact. */
function shortened(_key: string, value: unknown): unknown {
  if (typeof value !== 'number' || String(value).length <= LONGEST_TYPED_NUMBER) return value;
  return Math.abs(value) < 0.1 ? Number(value.toPrecision(3)) : Number(value.toFixed(3));
}

/** What `mergePatch` needs to get from one to the other, with long numbers shortened. Undefined where nothing differs. */
export function patchBetween(before: unknown, after: unknown): unknown {
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  if (!isMap(before) || !isMap(after)) return JSON.parse(JSON.stringify(after ?? null, shortened));
  const keys = Object.keys({ ...before, ...after });
  return Object.fromEntries(keys.map((key) => [key, patchBetween(before[key], after[key])]));
}

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** JSON Merge Patch (RFC 7396): maps merge, `null` removes a key, and anything else replaces. */
export function mergePatch(before: unknown, patch: Record<string, unknown>): Record<string, unknown> {
  const result = new Map(isMap(before) ? Object.entries(before) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) result.delete(key);
    else if (value !== undefined) result.set(key, isMap(value) ? mergePatch(result.get(key), value) : value);
  }
  return Object.fromEntries(result);
}

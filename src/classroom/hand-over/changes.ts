import { sha256 } from '@noble/hashes/sha2.js';
import { diffWordsWithSpace } from 'diff';
import * as v from 'valibot';
import { toBase64 } from '../../sketch/base64';
import { SketchError } from '../../sketch/error';
import { isMap, mergePatch } from '../../sketch/merge-patch';
import { packJson, unpackJson } from '../../sketch/packing';
import { readSketch } from '../../sketch/read';
import type { Sketch } from '../../sketch/schema';
import { patchBetween } from './patch';

const VERSION = 1;
const FINGERPRINT_BYTES = 6;
/** Repeating this much unchanged text is shorter than starting another edit. */
const SHORT_GAP = 8;
/** Past this many changed words the search is slow, and the link is too long to scan in any case. */
const MOST_CHANGES = 2000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Keep so many characters, drop so many, and insert this. */
const editSchema = v.tuple([count, count, v.string()]);
const changesSchema = v.tuple([
  v.literal(VERSION),
  v.string(),
  v.array(v.array(editSchema)),
  v.custom<Record<string, unknown>>(isMap),
]);

type Edit = v.InferOutput<typeof editSchema>;

const byName = <Value>(record: Record<string, Value>) => Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));

/** Of a step's code and values. The scene is left out: a later release may add to it, and its changes always apply. */
function fingerprintOf({ files, properties }: Sketch): string {
  const json = JSON.stringify([byName(files), byName(properties)]);
  return toBase64(sha256(new TextEncoder().encode(json)).subarray(0, FINGERPRINT_BYTES));
}

function editsBetween(before: string, after: string): Edit[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_CHANGES });
  if (!parts) return [[0, before.length, after]];
  const edits: Edit[] = [];
  let kept = '';
  for (const { value, added, removed } of parts) {
    if (!added && !removed) {
      kept += value;
      continue;
    }
    const near = kept.length <= SHORT_GAP ? edits.pop() : undefined;
    const [keep, drop, text] = near ? [near[0], near[1] + kept.length, near[2] + kept] : [kept.length, 0, ''];
    edits.push(added ? [keep, drop, text + value] : [keep, drop + value.length, text]);
    kept = '';
  }
  return edits;
}

function applyEdits(before: string, edits: Edit[]): string {
  let done = 0;
  const pieces = edits.map(([keep, drop, text]) => {
    const kept = before.slice(done, done + keep);
    done += keep + drop;
    return kept + text;
  });
  if (done > before.length) throw new SketchError('damaged-link');
  return pieces.join('') + before.slice(done);
}

/** How a sketch differs from the step that it began as, for a link. */
export function packChanges(step: Sketch, sketch: Sketch): Promise<string> {
  const edits = byName(step.files).map(([path, text]) => editsBetween(text, sketch.files[path] ?? ''));
  return packJson([VERSION, fingerprintOf(step), edits, patchBetween(step, { ...sketch, files: step.files }) ?? {}]);
}

/** Gives nothing if the changes were made to another version of the step. Throws only a `SketchError`. */
export async function applyChanges(step: Sketch, packed: string): Promise<Sketch | undefined> {
  const json = await unpackJson(packed);
  if (Array.isArray(json) && typeof json[0] === 'number' && json[0] > VERSION)
    throw new SketchError('newer-version', json[0]);
  if (!v.is(changesSchema, json)) throw new SketchError('damaged-link');
  const [, fingerprint, edits, patch] = json;
  if (fingerprint !== fingerprintOf(step)) return undefined;
  const files = byName(step.files).map(([path, text], index) => [path, applyEdits(text, edits[index] ?? [])]);
  return readSketch(mergePatch({ ...step, files: Object.fromEntries(files) }, patch));
}

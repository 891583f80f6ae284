import { pageLanguage } from '../i18n/language';
import { newSavedKey, SAVED_PREFIX } from '../sketch/drafts/keys';
import { listDrafts, loadDraft } from '../sketch/drafts/store';
import { SketchError } from '../sketch/error';
import { sketchInHash } from '../sketch/link';
import type { Sketch } from '../sketch/schema';
import { template, TEMPLATE_NAMES } from './templates/templates';
import { words } from './words';

/** A sketch, and the key that its edits are saved under. */
export interface Opening {
  key: string;
  sketch: Sketch;
  isSaved: boolean;
}

/** A key of its own, so that it can never overwrite a draft. */
export const freshOpening = (sketch: Sketch): Opening => ({ key: newSavedKey(), sketch, isSaved: false });

async function saved(key: string): Promise<Opening | undefined> {
  const sketch = await loadDraft(key);
  return sketch && { key, sketch, isSaved: true };
}

export async function latestOpening(): Promise<Opening> {
  const [latest] = await listDrafts(SAVED_PREFIX);
  return (latest && (await saved(latest.key))) ?? freshOpening(template('unlit'));
}

/** What an address names, or the words that say why it cannot be opened. */
export async function openingAt(hash: string): Promise<Opening | string | undefined> {
  const parameters = new URLSearchParams(hash.slice(1));
  const name = TEMPLATE_NAMES.find((one) => one === parameters.get('template'));
  if (name) return freshOpening(template(name));
  const id = parameters.get('saved');
  if (id !== null) {
    const { origin } = (history.state ?? {}) as { origin?: string };
    return (await saved(SAVED_PREFIX + id)) ?? (origin ? openingAt(origin) : words().notSaved);
  }
  try {
    const sketch = await sketchInHash(hash);
    return sketch && freshOpening(sketch);
  } catch (error) {
    if (error instanceof SketchError) return error.describe(pageLanguage());
    throw error;
  }
}

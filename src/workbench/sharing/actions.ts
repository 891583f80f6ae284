// Chapters load this before their first frame, so all that is large comes on demand.
import { address } from '../../i18n/address';
import { pageLanguage } from '../../i18n/language';
import { SAVED_PREFIX } from '../../sketch/drafts/keys';
import { SKETCH_EXTENSION, writeSketchFile } from '../../sketch/file';
import type { Sketch } from '../../sketch/schema';
import type { Store } from '../store';
import { download } from './download';

export const savedSketchAddress = (key: string): string =>
  `${address('/playground/', pageLanguage())}#saved=${key.slice(SAVED_PREFIX.length)}`;

/** Needs nothing more from the network, because it is the last resort when storage fails. */
export function downloadSketch(sketch: Sketch): void {
  download(sketch, SKETCH_EXTENSION, new Blob([writeSketchFile(sketch)], { type: 'application/json' }));
}

export async function openInPlayground(sketch: Sketch): Promise<void> {
  const { playgroundAddress } = await import('./addresses');
  location.assign(await playgroundAddress(sketch));
}

export async function openShare(store: Store): Promise<void> {
  const { showShare } = await import('./share');
  await showShare(store);
}

export interface ExportOptions {
  /** The same effect for URP, where a chapter has written one. */
  urp?: Pick<Sketch, 'main' | 'files'>;
}

export async function openUnityExport(store: Store, options: ExportOptions = {}): Promise<void> {
  const { showExport } = await import('./unity/export-dialog');
  await showExport(store, options);
}

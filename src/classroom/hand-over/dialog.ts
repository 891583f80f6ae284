import { encode } from 'uqr';
import type { Walk } from '../../course/walk';
import { address } from '../../i18n/address';
import { pageLanguage } from '../../i18n/language';
import { assetsOf, mapAssets } from '../../sketch/assets';
import { sameSketch } from '../../sketch/compare';
import { element } from '../../workbench/dom';
import { copyRow } from '../../workbench/sharing/copy-row';
import { closeDialog, openDialog } from '../../workbench/sharing/dialog';
import { words as sharingWords } from '../../workbench/sharing/words';
import { titleAt, type Place } from '../lesson';
import { pageWords } from '../words';
import { CHANGES_MARK } from './arrival';
import { packChanges } from './changes';
import { isLoopback } from './room';
import { readSiteAddress, rememberSiteAddress, siteAddresses } from './site-address';
import { words } from './words';

/** In characters of the link. */
const QR_LENGTH = { acrossRoom: 520, most: 2900 };
const QUIET_ZONE = 4;
const PIXELS_PER_MODULE = 12;

const warning = (text: string) => element('p', { class: 'notice warn' }, text);

function qrCode(link: string): HTMLCanvasElement {
  // A screen is never torn or stained, so larger squares help more than error correction would.
  const { size, data } = encode(link, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const side = size * PIXELS_PER_MODULE;
  const canvas = element('canvas', { width: side, height: side, role: 'img', 'aria-label': words.qrCode });
  const context = canvas.getContext('2d');
  context?.scale(PIXELS_PER_MODULE, PIXELS_PER_MODULE);
  for (const [y, row] of data.entries())
    for (const [x, isDark] of row.entries()) if (isDark) context?.fillRect(x, y, 1, 1);
  return canvas;
}

function addressField(sites: string[], use: (site: string | undefined) => void): HTMLElement {
  const field = element('input', { class: 'field', list: 'site-addresses', value: sites[0], spellcheck: 'false' });
  field.addEventListener('input', () => {
    const site = readSiteAddress(field.value);
    rememberSiteAddress(site ?? '');
    use(site);
  });
  const choices = element('datalist', { id: 'site-addresses' }, ...sites.map((value) => element('option', { value })));
  return element('label', {}, words.siteAddress, field, choices);
}

/** Shows a QR code and a link that open this step, with the teacher's changes. */
export async function showHandOver(walk: Walk, place: Place): Promise<void> {
  const { key } = place;
  if (!(await walk.show(key))) return;
  const { sketch, original } = walk.store.state;
  const light = mapAssets(sketch, (asset) => (asset.startsWith('data:') ? undefined : asset));
  const isChanged = !sameSketch(light, original);
  const hash = `#${key}${isChanged ? CHANGES_MARK + (await packChanges(original, light)) : ''}`;
  const page = address(`/chapters/${walk.data.slug}/`, pageLanguage()).slice(address('/').length);
  const sites = await siteAddresses();
  const [code, details] = [element('div', { class: 'hand-over-code' }), element('div', { class: 'hand-over-link' })];

  function use(site: string | undefined): void {
    if (!site) {
      code.replaceChildren(element('p', {}, words.unreachable), element('code', {}, 'shaderwalk --host'));
      return details.replaceChildren(element('p', {}, words.typeAddress));
    }
    const link = site + page + hash;
    const fits = link.length <= QR_LENGTH.most;
    code.replaceChildren(fits ? qrCode(link) : element('p', {}, words.tooLong));
    details.replaceChildren(
      element('p', {}, isChanged ? words.withChanges : words.asWritten),
      element('p', { class: 'hand-over-site' }, site.replace(/\/$/, '')),
      ...(fits && link.length > QR_LENGTH.acrossRoom ? [warning(words.dense)] : []),
      ...(assetsOf(sketch).length > 0 ? [warning(words.noFiles)] : []),
      copyRow(sharingWords.link, sharingWords.copyLink, link),
    );
  }

  use(sites[0]);
  const title = element('p', { class: 'hand-over-step' }, titleAt(place));
  const field = isLoopback(location.hostname) && addressField(sites, use);
  closeDialog();
  const dialog = openDialog(pageWords().commands.handOver, code, element('div', {}, title, details), field);
  dialog.classList.add('hand-over');
  dialog.dataset.openedBy = 'handOver';
}

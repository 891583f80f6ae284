import fileIcon from 'lucide-static/icons/file-down.svg?raw';
import pictureIcon from 'lucide-static/icons/image.svg?raw';
import videoIcon from 'lucide-static/icons/video.svg?raw';
import { address } from '../../i18n/address';
import { pageLanguage } from '../../i18n/language';
import { LIMITS } from '../../sketch/limits';
import { titleOf } from '../../sketch/names';
import type { Sketch } from '../../sketch/schema';
import { button, element } from '../dom';
import type { Store } from '../store';
import { downloadSketch } from './actions';
import { hashIfPossible } from './addresses';
import { savePicture, saveVideo } from './capture';
import { copyRow } from './copy-row';
import { note, openDialog, section } from './dialog';
import { words } from './words';

function linkSections(sketch: Sketch, hash: string): HTMLElement[] {
  const linkTo = (page: `/${string}`) => location.origin + address(page, pageLanguage()) + hash;
  const frame = { src: linkTo('/embed/'), title: titleOf(sketch), width: 640, height: 480, loading: 'lazy' };
  const snippet = element('iframe', frame).outerHTML;
  return [
    section(words.link, note(words.linkNote), copyRow(words.link, words.copyLink, linkTo('/playground/'))),
    section(words.embed, note(words.embedNote), copyRow(words.embed, words.copyEmbed, snippet)),
  ];
}

export async function showShare(store: Store): Promise<void> {
  const { sketch } = store.state;
  const hash = await hashIfPossible(sketch);
  const fits = hash !== undefined && hash.length <= LIMITS.sharedLinkCharacters;
  const saveFile = button(words.saveFile, () => downloadSketch(sketch), fileIcon);
  saveFile.classList.toggle('primary', !fits);
  const record = () => {
    // Out of the way, so that the reader can move things while it records.
    dialog.close();
    void saveVideo(sketch);
  };
  const captures = [
    button(words.savePicture, () => savePicture(sketch), pictureIcon),
    button(words.saveVideo, record, videoIcon),
  ];
  const dialog = openDialog(
    words.share,
    ...(fits ? linkSections(sketch, hash) : [element('p', { class: 'notice' }, words.tooLong)]),
    section(words.files, note(words.filesNote), element('div', { class: 'button-row' }, saveFile, ...captures)),
  );
}

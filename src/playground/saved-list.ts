import copyIcon from 'lucide-static/icons/copy.svg?raw';
import renameIcon from 'lucide-static/icons/pencil.svg?raw';
import deleteIcon from 'lucide-static/icons/trash-2.svg?raw';
import { SAVED_PREFIX } from '../sketch/drafts/keys';
import { createSavedSketch, listDrafts, loadDraft, replaceDraft, type DraftSummary } from '../sketch/drafts/store';
import type { Sketch } from '../sketch/schema';
import { element, iconButton } from '../workbench/dom';
import { tellOtherTabs } from '../workbench/drafts/other-tabs';
import { savedSketchAddress } from '../workbench/sharing/actions';
import { note, openDialog } from '../workbench/sharing/dialog';
import { toast } from '../workbench/toast';
import { latestOpening } from './opening';
import type { Session } from './session';
import { words } from './words';

const when = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });

class SavedList {
  private readonly list = element('ul', { class: 'sketch-list' });
  private readonly dialog = openDialog(words().sketches, note(words().savedNote), this.list);

  constructor(private readonly session: Session) {}

  /** @param focusKey The sketch whose row takes the focus, which redrawing would otherwise drop. */
  async refresh(focusKey?: string): Promise<void> {
    const drafts = await listDrafts(SAVED_PREFIX);
    const rows = drafts.map((draft) => this.row(draft));
    this.list.replaceChildren(...(rows.length > 0 ? rows : [element('li', {}, words().noneSaved)]));
    (rows[drafts.findIndex(({ key }) => key === focusKey)] ?? rows[0])?.querySelector('a')?.focus();
  }

  private row(draft: DraftSummary): HTMLElement {
    const { key, title, savedAt } = draft;
    const isOpen = key === this.session.key;
    const link = element(
      'a',
      { href: savedSketchAddress(key), 'aria-current': isOpen && 'true' },
      element('b', {}, title),
      element('span', {}, when.format(savedAt), isOpen && ` · ${words().isOpen}`),
    );
    link.addEventListener('click', () => this.dialog.close());
    return element(
      'li',
      {},
      link,
      iconButton(renameIcon, words().rename(title), () => this.askName(draft, link)),
      iconButton(copyIcon, words().duplicate(title), () => void this.duplicate(draft)),
      iconButton(deleteIcon, words().delete(title), () => void this.remove(draft)),
    );
  }

  private askName({ key, title }: DraftSummary, link: HTMLElement): void {
    const field = element('input', { class: 'field', value: title, maxlength: 120, 'aria-label': words().sketchName });
    link.replaceWith(field);
    field.select();
    field.addEventListener('keydown', (event) => {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.preventDefault();
      if (event.key === 'Escape') field.value = title;
      field.blur();
    });
    field.addEventListener('blur', () => void this.rename(key, field.value === title ? undefined : field.value));
  }

  private async rename(key: string, title: string | undefined): Promise<void> {
    const sketch = title === undefined ? undefined : await this.sketchAt(key);
    if (sketch && title !== undefined) {
      if (key === this.session.key) this.session.workbench.store.changeSketch({ title }, 'page');
      else await this.write(key, { ...sketch, title });
    }
    await this.refresh(key);
  }

  private async duplicate({ key, title }: DraftSummary): Promise<void> {
    const sketch = await this.sketchAt(key);
    const copy = sketch && (await createSavedSketch({ ...sketch, title: words().copyOf(title) }));
    if (!copy) toast(words().notStored);
    await this.refresh(copy);
  }

  private async remove({ key, title }: DraftSummary): Promise<void> {
    const sketch = await this.sketchAt(key);
    const wasOpen = key === this.session.key;
    if (wasOpen) await this.session.flush();
    if (!sketch || !(await this.write(key))) return;
    if (wasOpen) await this.session.leaveFor(await latestOpening());
    const undo = async () => {
      await this.write(key, sketch);
      if (wasOpen) await this.session.open({ key, sketch, isSaved: true });
      await this.refresh(key);
    };
    toast(words().deleted(title), { label: words().undo, run: () => void undo() });
    await this.refresh();
  }

  private async sketchAt(key: string): Promise<Sketch | undefined> {
    return key === this.session.key ? this.session.workbench.store.state.sketch : loadDraft(key);
  }

  private async write(key: string, sketch?: Sketch): Promise<boolean> {
    const stored = await replaceDraft(key, sketch);
    if (stored) tellOtherTabs({ key });
    else toast(words().notStored);
    return stored;
  }
}

export async function showSavedList(session: Session): Promise<void> {
  await session.flush();
  await new SavedList(session).refresh(session.key);
}

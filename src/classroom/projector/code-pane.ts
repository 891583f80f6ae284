import { lineAndColumn } from '../../compiler/source';
import { mainText } from '../../course/chapter-data';
import { listingHtml } from '../../course/content/listing';
import { setupIn, type Walk } from '../../course/walk';
import { all, element, find, setPressed } from '../../workbench/dom';
import { placeOf, type Lesson } from '../lesson';
import { pageWords } from '../words';
import { excerptOf } from './excerpt';
import { keepFitted } from './fit';
import { rangeOfLine, Spotlight } from './spotlight';

function wrapsLines(listing: HTMLElement): boolean {
  const lineHeight = parseFloat(getComputedStyle(listing).lineHeight);
  return [...listing.children].some(({ clientHeight }) => clientHeight > 1.5 * lineHeight);
}

/** Shows the step's lines in large type, or in their place the editor. */
export class CodePane {
  readonly spotlight: Spotlight;
  private readonly slide = find(document, '.chapter');
  private readonly editor = find(this.slide, '[data-editor]');
  private readonly excerpt = element('pre', {
    class: 'listing excerpt',
    translate: 'no',
    tabindex: 0,
    role: 'group',
    'aria-label': pageWords().changedLines,
  });
  private readonly fit = keepFitted(this.excerpt, () => !wrapsLines(this.excerpt));

  constructor(
    private readonly walk: Walk,
    private readonly lesson: Lesson,
  ) {
    const { store } = walk;
    this.editor.before(this.excerpt);
    this.spotlight = new Spotlight(store, this.excerpt, () => this.isEditing);
    this.list();
    store.subscribe(({ sketch, painted, reveal }, before, cause) => {
      if (cause === 'load') this.setEditing(false);
      else if (sketch.files !== before.sketch.files && !this.isEditing) this.list();
      if (painted && !before.painted) this.setEditing(true);
      if (reveal !== before.reveal) this.scrollToRevealed();
    });

    this.excerpt.addEventListener('dblclick', ({ target }) => {
      const line = target instanceof Element && target.closest<HTMLElement>('[data-line]')?.dataset.line;
      this.edit(line ? Number(line) : undefined);
    });
    // The tools write their values beside the code, and an error needs mending there.
    for (const part of all('[data-tool], [data-messages]')) part.addEventListener('click', () => this.setEditing(true));
    // On the document, which the editor's own uses of the key do not reach, and which comes before the tools hear it.
    document.addEventListener('keydown', ({ key, defaultPrevented }) => {
      if (key !== 'Escape' || defaultPrevented || store.state.painted || document.querySelector('dialog[open]')) return;
      if (this.isEditing) setTimeout(() => this.setEditing(false));
      else this.spotlight.clear();
    });
  }

  toggleEditor(): void {
    if (this.isEditing && !this.hasTool) this.setEditing(false);
    else this.edit(this.spotlight.firstLine);
  }

  private get isEditing(): boolean {
    return this.slide.dataset.code === 'editor';
  }

  private get hasTool(): boolean {
    return !!this.slide.querySelector('[data-tool][aria-pressed=true]');
  }

  private edit(line: number | undefined): void {
    this.setEditing(true, line);
    this.editor.querySelector<HTMLElement>('.native-edit-context, textarea')?.focus({ preventScroll: true });
  }

  /** The editor stays for as long as a tool is open. */
  private setEditing(wanted: boolean, line?: number): void {
    const { store } = this.walk;
    if (!wanted) this.editor.querySelector<HTMLElement>(':focus')?.blur();
    const isEditing = wanted || this.hasTool;
    const wasEditing = this.isEditing;
    setPressed(find(this.slide, '[data-command=edit]'), isEditing);
    if (!isEditing) {
      this.slide.dataset.code = 'excerpt';
      return this.list();
    }
    this.slide.dataset.code = 'editor';
    if (wasEditing && !line) return;
    const range = line ? rangeOfLine(store.state.sketch, line) : store.state.reveal;
    // The editor learns its new size in the next frame, and can only then find the middle.
    const reveal = () => range && store.set({ reveal: { ...range } }, 'page');
    const { sketch } = store.state;
    reveal();
    requestAnimationFrame(() => requestAnimationFrame(() => store.state.sketch === sketch && reveal()));
  }

  private list(): void {
    const { walk, lesson, excerpt } = this;
    const { index, step, card, isAnswered } = placeOf(lesson, walk.key);
    const earlier = card ? isAnswered && card.key : walk.setup.changed.length > 0 && lesson.steps[index - 1]?.id;
    const texts = {
      before: mainText(setupIn(walk.data, earlier || walk.key).sketch),
      original: mainText(walk.setup.sketch),
      current: mainText(walk.store.state.sketch),
    };
    const lines = excerptOf(texts, card ? [] : step.quoted, walk.data.terms);
    excerpt.innerHTML = listingHtml(lines);
    this.slide.dataset.code = lines.length > 0 ? 'excerpt' : 'none';
    this.spotlight.show();
    this.fit();
    this.scrollToRevealed();
  }

  /** Where even the smallest type overflows, the lines that do the work come first. */
  private scrollToRevealed(): void {
    const { sketch, reveal } = this.walk.store.state;
    const line = reveal && lineAndColumn(mainText(sketch), reveal.end).line;
    this.excerpt.scrollTop = 0;
    this.excerpt.querySelector(`[data-line="${line}"]`)?.scrollIntoView({ block: 'nearest' });
  }
}

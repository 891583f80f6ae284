import { coloursIn, toHex, writeColour } from '../../compiler/service/colours';
import { pageLanguage } from '../../i18n/language';
import { element } from '../dom';
import { AlphaSlider } from './alpha-slider';
import { LiveEdit } from './live-edit';
import { editor, KeyCode, KeyMod, Range, type IPosition } from './monaco';
import { swatchClasses } from './swatches';
import { words } from './words';
import type { Workspace } from './workspace';

const QUIET_MILLISECONDS = 250;
const MOST_SWATCHES = 300;

/** Puts a swatch before each colour literal. It opens the browser's own picker, and the picture follows as it moves. */
class ColourPicker {
  private readonly input = element('input', {
    type: 'color',
    class: 'editor-colour-input',
    tabindex: -1,
    'aria-hidden': 'true',
  });
  private readonly decorations: editor.IEditorDecorationsCollection;
  private readonly alpha: AlphaSlider;
  private picking?: { edit: LiveEdit; rgb: number[] };
  private timer?: number;

  constructor(
    private readonly workspace: Workspace,
    host: HTMLElement,
  ) {
    const { view, store } = workspace;
    this.decorations = view.createDecorationsCollection();
    this.alpha = new AlphaSlider(view, host);
    host.append(this.input);
    this.input.addEventListener('input', () => {
      this.picking?.edit.write(writeColour(this.input.value, this.picking.rgb));
      this.showSwatches();
    });
    this.input.addEventListener('change', () => this.picking?.edit.finish());
    // Once pressed, Monaco holds the pointer, so only the press knows what it was on.
    let pressed: IPosition | null = null;
    view.onMouseDown(({ target, event }) => {
      pressed = event.leftButton && target.element?.classList.contains('editor-colour') ? target.position : null;
    });
    view.onMouseUp(() => this.pick(pressed));
    view.addAction({
      id: 'pick-colour',
      label: words[pageLanguage()].pickColour,
      keybindings: [KeyMod.Alt | KeyCode.KeyC],
      precondition: '!editorReadonly',
      run: () => {
        this.pick(view.getPosition());
        this.alpha.focus();
      },
    });
    view.onDidChangeModel(() => this.showSwatches());
    store.subscribe(({ sketch }, before, cause) => {
      if (sketch.files === before.sketch.files && cause !== 'load') return;
      clearTimeout(this.timer);
      if (cause === 'editor') this.timer = window.setTimeout(() => this.showSwatches(), QUIET_MILLISECONDS);
      else {
        this.alpha.close();
        this.showSwatches();
      }
    });
    this.showSwatches();
  }

  private showSwatches(): void {
    const { shown } = this.workspace;
    const lines = shown && !shown.library ? shown.model.getLinesContent() : [];
    const colours = lines
      .flatMap((text, index) => coloursIn(text).map((colour) => ({ ...colour, line: index + 1 })))
      .slice(0, MOST_SWATCHES);
    this.decorations.set(
      colours.map(({ line, head, rgb }) => ({
        range: new Range(line, head + 1, line, head + 2),
        options: {
          stickiness: editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
          before: {
            content: '\xa0\xa0',
            inlineClassName: `editor-colour ${swatchClasses(toHex(rgb))}`,
            inlineClassNameAffectsLetterSpacing: true,
            cursorStops: editor.InjectedTextCursorStops.None,
          },
        },
      })),
    );
  }

  private pick(position: IPosition | null): void {
    const { view, shown } = this.workspace;
    if (!position || !shown) return;
    const colours = coloursIn(shown.model.getLineContent(position.lineNumber));
    const colour = colours.findLast(({ head }) => head < position.column) ?? colours[0];
    const place = view.getScrolledVisiblePosition(position);
    if (!colour || !place) return;
    this.picking = { edit: new LiveEdit(shown.model, position.lineNumber, colour), rgb: colour.rgb };
    this.input.value = toHex(colour.rgb);
    const top = place.top + place.height;
    const height = this.alpha.open(
      { model: shown.model, line: position.lineNumber, head: colour.head },
      place.left,
      top,
    );
    // The picker opens beside the box that the last layout gave the input, and so leaves the slider clear.
    Object.assign(this.input.style, { left: `${place.left}px`, top: `${top}px`, height: `${height + 1}px` });
    this.input.getBoundingClientRect();
    this.input.click();
  }
}

export function addColourPicker(workspace: Workspace, host: HTMLElement): void {
  new ColourPicker(workspace, host);
}

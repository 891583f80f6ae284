import type { NumberLiteral } from '../../compiler/service/numbers';
import { pageLanguage } from '../../i18n/language';
import { element } from '../dom';
import { alphaLiteral } from './alpha-literal';
import './alpha-slider.css';
import { LiveEdit } from './live-edit';
import type { editor } from './monaco';
import { words } from './words';

/** Where a colour literal begins. Picking and sliding change its length, but never this. */
interface ColourPlace {
  model: editor.ITextModel;
  line: number;
  head: number;
}

const alphaAt = ({ model, line, head }: ColourPlace) => alphaLiteral(model.getLineContent(line), head);

/** Sets a colour's fourth number, which most browsers' own pickers cannot. */
export class AlphaSlider {
  private readonly input = element('input', { type: 'range', min: 0, max: 1, step: 0.01 });
  private readonly root = element(
    'label',
    { class: 'editor-alpha', popover: 'manual' },
    words[pageLanguage()].alpha,
    this.input,
  );
  private colour?: ColourPlace;
  private sliding?: { edit: LiveEdit; alpha: NumberLiteral };

  constructor(
    private readonly view: editor.IStandaloneCodeEditor,
    host: HTMLElement,
  ) {
    const { input } = this;
    host.append(this.root);
    input.addEventListener('input', () => this.slide());
    input.addEventListener('change', () => this.finish());
    // So that undo works straight after a drag.
    input.addEventListener('pointerup', () => view.focus());
    input.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' && event.key !== 'Enter') return;
      event.preventDefault();
      this.close();
      view.focus();
    });
    // The browser's own light dismissal would be set off by the click that opens it.
    addEventListener('pointerdown', (event) => event.composedPath().includes(this.root) || this.close(), {
      capture: true,
    });
    view.onKeyDown(() => this.close());
    view.onDidChangeModel(() => this.close());
    view.onDidScrollChange(({ scrollTopChanged }) => scrollTopChanged && this.close());
  }

  /** Opens at a point of the editor, if that colour has an alpha to set. Gives the height that it takes. */
  open(colour: ColourPlace, left: number, top: number): number {
    const alpha = alphaAt(colour);
    this.close();
    if (!alpha) return 0;
    const { x, y } = this.view.getContainerDomNode().getBoundingClientRect();
    this.colour = colour;
    this.input.valueAsNumber = alpha.value;
    this.root.style.cssText = `--left: ${x + left}px; --top: ${y + top}px`;
    this.root.showPopover();
    return this.root.offsetHeight;
  }

  /** Does nothing while it is closed. */
  focus(): void {
    this.input.focus();
  }

  close(): void {
    if (!this.colour) return;
    this.finish();
    this.colour = undefined;
    this.root.hidePopover();
  }

  private slide(): void {
    const { colour } = this;
    const alpha = colour && alphaAt(colour);
    if (!alpha) return;
    this.sliding ??= { edit: new LiveEdit(colour.model, colour.line, alpha), alpha };
    this.sliding.edit.write(this.sliding.alpha.write(this.input.valueAsNumber));
  }

  private finish(): void {
    this.sliding?.edit.finish();
    this.sliding = undefined;
  }
}

import { all } from '../../workbench/dom';
import type { CodeMark } from '../../workbench/store';
import { mainText } from '../chapter-data';
import { findPainted, findTerms } from '../code-search';
import type { Walk } from '../walk';
import { markIn } from './code-marks';
import { keyAround, onPress, showAround } from './events';

/** A pointer that only crosses a term neither paints it, which needs a compile, nor scrolls the editor. */
const DWELL_MILLISECONDS = 180;

/** Pointing at a term marks it everywhere, and may paint its value. Pressing it keeps the paint until the next press. */
export function connectTerms(walk: Walk): void {
  const { store, data } = walk;
  let kept: HTMLElement | undefined;
  let paintedHere: typeof store.state.painted;
  let dwelling: number | undefined;

  function light(id: string | undefined): void {
    for (const lit of all('[data-term].lit')) lit.classList.remove('lit');
    for (const same of all(`[data-term="${id}"]`)) same.classList.add('lit');
    const found = findTerms(mainText(store.state.sketch), data.terms).filter((term) => term.id === id);
    store.setMarks(
      'term',
      found.map((term) => markIn(store, term, 'text', `lit term-${term.color}`)),
    );
  }

  function paint(term: HTMLElement | undefined): void {
    const { sketch, painted } = store.state;
    const wanted = term && keyAround(term) === walk.key ? term.dataset.paint : undefined;
    const extent = wanted === undefined ? undefined : findPainted(mainText(sketch), wanted);
    // What the reader chose to paint in the editor is theirs to remove.
    if (!extent && (!painted || painted !== paintedHere)) return;
    paintedHere = extent && { file: sketch.main, ...extent };
    store.set({ painted: paintedHere }, 'page');
  }

  /** Scrolls to the painted code, or else to the use of the term that is nearest to the step's own code. */
  function reveal(term: HTMLElement): void {
    const { painted, marks, reveal: shown, sketch } = store.state;
    const distance = ({ range }: CodeMark) => Math.abs(range.start - (shown?.start ?? mainText(sketch).length));
    const nearest = marks.term?.toSorted((a, b) => distance(a) - distance(b))[0]?.range;
    const range = term.dataset.paint && painted ? painted : nearest;
    if (range) store.set({ reveal: { ...range } }, 'page');
  }

  function point(term: HTMLElement | undefined): void {
    clearTimeout(dwelling);
    if (store.state.painted !== paintedHere || !paintedHere) kept = undefined;
    light((term ?? kept)?.dataset.term);
    dwelling = window.setTimeout(() => {
      paint(term?.dataset.paint ? term : kept);
      if (term?.matches('.term') && keyAround(term) === walk.key) reveal(term);
    }, DWELL_MILLISECONDS);
  }

  for (const term of all('[data-term]:not(.bench *)')) {
    for (const type of ['pointerenter', 'focus']) term.addEventListener(type, () => point(term));
    for (const type of ['pointerleave', 'blur']) term.addEventListener(type, () => point(undefined));
  }

  onPress('.term', async (term) => {
    if (!(await showAround(walk, term))) return;
    clearTimeout(dwelling);
    kept = kept === term || !term.dataset.paint ? undefined : term;
    light(term.dataset.term);
    paint(kept);
    reveal(term);
  });
}

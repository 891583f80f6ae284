import type { StageCode } from '../../compiler/program';
import type { CompiledShader } from '../../compiler/result';
import { highlightHtml } from '../../compiler/service/highlight';
import { contains } from '../../compiler/source';
import { element } from '../dom';
import { noteOf, passName } from './parts';
import { followCode, untilClosed, type ToolContext } from './tool';
import { words } from './words';

type Listing = StageCode & { name: string };

function listingsOf(shader: CompiledShader): Listing[] {
  const stages = shader.passes.flatMap((pass, index) =>
    pass.role === 'grab'
      ? []
      : (['vertex', 'fragment'] as const).map((stage) => ({
          name: `${passName(shader, index)}, ${words.stages[stage]}`,
          ...pass.program[stage],
        })),
  );
  return shader.expansion ? [{ name: words.expansion, glsl: shader.expansion, origins: [] }, ...stages] : stages;
}

/** The GLSL that the browser is given, and the passes that a surface shader stands for. Lines lead back to their source. */
export function openGenerated(context: ToolContext): void {
  const { store, panel, signal } = context;
  const choice = element('select', { class: 'field', 'aria-label': words.listing });
  const code = element('pre', { tabindex: 0, role: 'region', 'aria-label': words.generated });
  panel.append(element('div', { class: 'tool-head' }, noteOf(words.aboutGenerated), choice), code);
  let listings: Listing[] = [];
  const origins = () => listings[choice.selectedIndex]?.origins ?? [];

  function markCaretLines(): void {
    const { selection } = store.state;
    origins().forEach((origin, line) => {
      const isHere = !!origin && !!selection && contains(origin, { ...selection, end: selection.start });
      code.children[line]?.classList.toggle('is-here', isHere);
    });
  }

  function show(): void {
    const lines = highlightHtml(listings[choice.selectedIndex]?.glsl ?? '');
    code.innerHTML = lines
      .map((line, k) => `<div${origins()[k] ? ' class="has-origin"' : ''}>${line}\n</div>`)
      .join('');
    markCaretLines();
  }

  followCode(context, { readable: true }, ([shader]) => {
    const chosen = choice.value;
    listings = shader ? listingsOf(shader) : [];
    choice.replaceChildren(...listings.map(({ name }) => element('option', { selected: name === chosen }, name)));
    show();
  });
  choice.addEventListener('change', show);
  code.addEventListener('click', ({ target }) => {
    const origin = origins()[[...code.children].findIndex((line) => target instanceof Node && line.contains(target))];
    if (origin && origin.file in store.state.sketch.files && getSelection()?.isCollapsed) {
      store.set({ activeFile: origin.file, reveal: { ...origin } }, 'page');
    }
  });
  untilClosed(
    signal,
    store.watch(({ selection }) => selection, markCaretLines),
  );
}

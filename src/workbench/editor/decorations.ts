import type { CodeMark } from '../store';
import type { CodeDocument } from './document';
import { marksByOwner } from './marks';
import { editor, Range } from './monaco';
import { swatchClasses } from './swatches';
import type { Workspace } from './workspace';

const stickiness = editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges;

function decorationsOf(mark: CodeMark, file: CodeDocument): editor.IModelDeltaDecoration[] {
  const { kind, className, note = '', swatch } = mark;
  const range = file.toRange(mark.range);
  if (kind === 'text') return [{ range, options: { inlineClassName: className, stickiness } }];

  // A range that ends just after a line's end does not reach the next line.
  const last = range.endLineNumber - (range.endColumn === 1 && range.endLineNumber > range.startLineNumber ? 1 : 0);
  const end = file.model.getLineMaxColumn(last);
  if (kind === 'line') {
    const lines = new Range(range.startLineNumber, 1, last, end);
    return [
      { range: lines, options: { className, isWholeLine: true, stickiness } },
      { range: lines, options: { inlineClassName: `${className} editor-line-text`, stickiness } },
    ];
  }
  const after = (content: string, inlineClassName: string): editor.IModelDeltaDecoration => ({
    range: new Range(last, end, last, end),
    options: {
      showIfCollapsed: true,
      after: { content, inlineClassName, cursorStops: editor.InjectedTextCursorStops.None },
    },
  });
  const swatchParts = swatch ? [after('\xa0\xa0', swatchClasses(swatch))] : [];
  return [after('  ', ''), ...swatchParts, after(note.replaceAll(' ', '\xa0'), `editor-note ${className}`)];
}

interface Layer {
  marks: CodeMark[];
  ids: WeakMap<CodeDocument, string[]>;
}

/** Shows the store's marks. Each owner's are replaced only when they change; until then they follow the edits. */
export function showMarks(workspace: Workspace): void {
  const { store } = workspace;
  const layers = new Map<string, Layer>();

  const update = (again: boolean): void => {
    const owners = marksByOwner(store.state);
    for (const owner of new Set([...layers.keys(), ...Object.keys(owners)])) {
      const marks = owners[owner] ?? [];
      const layer = layers.get(owner) ?? { marks: [], ids: new WeakMap() };
      layers.set(owner, layer);
      if ((marks === layer.marks && !again) || marks.length + layer.marks.length === 0) continue;
      layer.marks = marks;
      for (const file of workspace.all()) {
        const decorations = marks.flatMap((mark) => (mark.range.file === file.path ? decorationsOf(mark, file) : []));
        layer.ids.set(file, file.model.deltaDecorations(layer.ids.get(file) ?? [], decorations));
      }
    }
  };

  update(true);
  store.subscribe((state, before, cause) => {
    const replaced = cause !== 'editor' && (cause === 'load' || state.sketch.files !== before.sketch.files);
    if (replaced || state.marks !== before.marks || state.painted !== before.painted) update(replaced);
  });
}

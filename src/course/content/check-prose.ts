import type { YamlFile } from './folder';
import type { Problems } from './problems';
import { descendants, isPart, partsIn, type PartName, type PartNode, type ProseNode } from './prose';
import type { FrontMatter } from './schema';
import type { Structure } from './structure';

/** The components that both languages must have, in the same order. */
const SHARED_PARTS = new Set<PartName>([
  'Step',
  'Section',
  'Figure',
  'Experiment',
  'Choice',
  'Symptom',
  'Exercise',
  'Hint',
  'Urp',
]);

const REQUIRED_PARTS: Partial<Record<PartName, PartName[]>> = {
  Experiment: ['Choice', 'Flip', 'Reveal'],
  Symptom: ['Cause', 'Cure'],
  Exercise: ['Hint'],
};

function describe(node: PartNode | undefined): string {
  if (!node) return 'nothing more';
  const { id, kind, key, correct } = node.props;
  const detail = id ?? kind ?? key ?? (correct ? 'correct' : undefined);
  return `<${node.part}${detail ? ` ${String(detail)}` : ''}>`;
}

export function checkParity(problems: Problems, english: ProseNode[], chinese: ProseNode[]): void {
  const shared = (nodes: ProseNode[]) => partsIn(nodes).filter(({ part }) => SHARED_PARTS.has(part));
  const [en, zh] = [shared(english), shared(chinese)];
  for (let index = 0; index < Math.max(en.length, zh.length); index++) {
    if (describe(en[index]) === describe(zh[index])) continue;
    const there = en[index] ? `en.mdx:${en[index]?.place.line}` : 'en.mdx';
    const place = (zh[index] ?? zh.at(-1))?.place ?? { file: 'zh.mdx', line: 1 };
    return problems.add(
      place,
      `The languages differ: ${there} has ${describe(en[index])}, but here is ${describe(zh[index])}.`,
    );
  }
}

/** The prose and its front matter cover the structure, and nothing else. */
export function checkCoverage(
  problems: Problems,
  structure: Structure,
  front: YamlFile<FrontMatter>,
  nodes: ProseNode[],
): void {
  const { outline, setups } = structure;
  const { file } = front.placeOf([]);
  const ids = outline.data.steps.map(({ id }) => id);
  const parts = partsIn(nodes);

  const shown = new Set(parts.map(({ props }) => props.key));
  for (const [key, { anchor, recipe }] of setups)
    if (key === anchor && !shown.has(key) && (ids.includes(key) || recipe.path[0] !== 'steps'))
      problems.add(outline.placeOf(recipe.path), `${file} does not show "${key}".`);

  const misplaced = partsIn(nodes, 'Step').find(({ props }, index) => props.key !== ids[index]);
  if (misplaced && ids.every((id) => shown.has(id)))
    problems.add(misplaced.place, 'The steps are not in the order of chapter.yaml.');

  for (const { part, children, place } of parts) {
    const inner = partsIn(children);
    for (const needed of REQUIRED_PARTS[part] ?? [])
      if (!inner.some((node) => node.part === needed)) problems.add(place, `<${part}> needs a <${needed}>.`);
    if (part === 'Experiment' && !inner.some(({ props }) => props.correct))
      problems.add(place, 'One <Choice> must be correct.');
  }

  for (const id of Object.keys(front.data.steps))
    if (!ids.includes(id)) problems.add(front.placeOf(['steps', id]), `There is no step "${id}".`);
  for (const [index, { steps }] of front.data.plan.entries())
    for (const id of steps)
      if (!setups.has(id)) problems.add(front.placeOf(['plan', index]), `There is no step "${id}".`);
}

/** Links lead somewhere, and Markdown's marks did not stay in the text, as they do beside Chinese punctuation. */
export function checkText(problems: Problems, nodes: ProseNode[], slug: string, chapters: Structure[]): void {
  for (const node of descendants(nodes)) {
    const isCode = !isPart(node) && node.tag === 'code';
    if (!isCode && node.children.some((child) => typeof child === 'string' && child.includes('**')))
      problems.add(node.place, '** did not make bold text. Put punctuation outside it, or use <strong>.');

    const href = isPart(node) ? '' : String(node.attributes.href ?? '');
    const link = /^(?=[#/])(?:\/chapters\/([^/]+)\/)?(?:#(.+))?$/.exec(href);
    if (!link) continue;
    const [, linked = slug, anchor] = link;
    const setups = chapters.find((chapter) => chapter.slug === linked)?.setups;
    if (!setups || (anchor && !setups.has(anchor))) problems.add(node.place, `The link ${href} leads nowhere.`);
  }
}

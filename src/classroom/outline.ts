import type { Chapter } from '../course/content/chapters';
import type { ListedLine } from '../course/content/listing';
import { isPart, partsIn, type PartName, type ProseNode } from '../course/content/prose';
import type { Card, Lesson } from './lesson';

const KINDS = { Experiment: 'experiment', Exercise: 'exercise', Symptom: 'symptom' } as const;
const ANSWERS = { experiment: 'after', exercise: 'solution', symptom: 'cured' };

const textOf = (nodes: ProseNode[]): string =>
  nodes.map((node) => (typeof node === 'string' ? node : textOf(node.children))).join('');

function cardsIn(nodes: ProseNode[], name: keyof typeof KINDS): Card[] {
  const kind = KINDS[name];
  return partsIn(nodes, name).map(({ props, children }) => ({
    key: String(props.key),
    answer: `${props.key}-${ANSWERS[kind]}`,
    kind,
    title: String(props.title ?? textOf(partsIn(children, 'Flip'))),
  }));
}

const proseOf = ({ prose }: Chapter, name: PartName, key: string): ProseNode[] =>
  partsIn(prose, name).find(({ props }) => props.key === key)?.children ?? [];

export function lessonOf(chapter: Chapter): Lesson {
  const closing = [...cardsIn(chapter.prose, 'Exercise'), ...cardsIn(chapter.prose, 'Symptom')];
  const steps = chapter.steps.map(({ id, title, point }, index) => {
    const prose = proseOf(chapter, 'Step', id);
    const quoted = partsIn(prose, 'Code')
      .filter(({ props }) => props.source === id)
      .flatMap(({ props }) => (props.lines as ListedLine[]).map(({ line }) => line));
    const cards = [...cardsIn(prose, 'Experiment'), ...(index === chapter.steps.length - 1 ? closing : [])];
    return { id, title, point, cards, quoted };
  });
  return { slug: chapter.slug, steps };
}

/** Prose for a page with no workbench: words that act become plain words, and block parts go. */
function plain(nodes: ProseNode[]): ProseNode[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [node];
    if (!isPart(node)) return [{ ...node, children: plain(node.children) }];
    if (node.part === 'Formula') return [node];
    if (node.part === 'Value') return ['…'];
    return ['Term', 'Edit', 'Set'].includes(node.part) ? plain(node.children) : [];
  });
}

/** What a card asks, and the passages that answer it. */
export function questionAndAnswer(chapter: Chapter, card: Card): { question: ProseNode[]; answer: ProseNode[][] } {
  const prose = (['Experiment', 'Exercise', 'Symptom'] as const).flatMap((name) => proseOf(chapter, name, card.key));
  const answers = [
    ...partsIn(prose, 'Choice').filter(({ props }) => props.correct),
    ...(['Reveal', 'Hint', 'Cause', 'Cure'] as const).flatMap((name) => partsIn(prose, name)),
  ];
  return { question: plain(prose), answer: answers.map(({ children }) => plain(children)) };
}

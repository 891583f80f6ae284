import { mdxToHast, type HastNode, type MdxJsxAttributeUnion } from 'satteri';
import type { Language } from '../../i18n/language';
import { BLOCK_PARTS } from './block-parts';
import type { ChapterFolder } from './folder';
import { INLINE_PARTS } from './inline-parts';
import { fail, type Place } from './problems';
import { Attributes, type Scope } from './scope';

const PARTS = { ...BLOCK_PARTS, ...INLINE_PARTS };

export type PartName = keyof typeof PARTS;
export type PartProps<Name extends PartName> = ReturnType<(typeof PARTS)[Name]> & { language: Language };

export interface PartNode {
  part: PartName;
  props: Record<string, unknown>;
  children: ProseNode[];
  place: Place;
}

export interface HtmlNode {
  tag: string;
  attributes: Record<string, unknown>;
  children: ProseNode[];
  place: Place;
}

export type ProseNode = string | PartNode | HtmlNode;

export const isPart = (node: ProseNode): node is PartNode => typeof node !== 'string' && 'part' in node;
const isBlock = (node: ProseNode): boolean => isPart(node) && (node.part in BLOCK_PARTS || node.props.inline === false);
const isPartName = (name: string): name is PartName => Object.hasOwn(PARTS, name);

export const descendants = (nodes: ProseNode[]): (PartNode | HtmlNode)[] =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : [node, ...descendants(node.children)]));

/** The components at any depth, or those of one name. */
export const partsIn = (nodes: ProseNode[], name?: PartName): PartNode[] =>
  descendants(nodes)
    .filter(isPart)
    .filter(({ part }) => !name || part === name);

function writtenAttributes(attributes: MdxJsxAttributeUnion[]): Map<string, string> {
  return new Map(
    attributes.map((attribute) => {
      if (attribute.type !== 'mdxJsxAttribute') fail('Attributes cannot be spread.');
      const { name, value } = attribute;
      if (!value || typeof value === 'string') return [name, value ?? ''];
      // `min={0}` and `find={"a\nb"}` are literals. The prose runs no code.
      try {
        return [name, String(JSON.parse(value.value))];
      } catch {
        return fail(`"${name}" must be text in quotes, or JSON in braces.`);
      }
    }),
  );
}

/** Parses one language's MDX, and checks all that it refers to. */
export function readProse(folder: ChapterFolder, language: Language, source: string, outermost: Scope): ProseNode[] {
  const file = `${language}.mdx`;

  function bindAll(nodes: HastNode[], scope: Scope): ProseNode[] {
    return nodes.flatMap((node) => {
      const place = { file, line: node.position?.start.line ?? 1 };
      return folder.problems.attempt(place, () => bind(node, scope, place)) ?? [];
    });
  }

  function bind(node: HastNode, scope: Scope, place: Place): ProseNode[] {
    switch (node.type) {
      case 'root':
        return bindAll(node.children, scope);
      case 'text':
        return [node.value];
      case 'element': {
        const children = bindAll(node.children, scope);
        // MDX puts a block component in a paragraph when its text shares a line with its tags.
        if (node.tagName === 'p' && children.some(isBlock)) return children;
        return [{ tag: node.tagName, attributes: node.properties, children, place }];
      }
      case 'mdxJsxFlowElement':
      case 'mdxJsxTextElement': {
        const name = node.name ?? '';
        const written = writtenAttributes(node.attributes);
        if (/^[a-z]/.test(name))
          return [
            { tag: name, attributes: Object.fromEntries(written), children: bindAll(node.children, scope), place },
          ];
        if (!isPartName(name)) fail(`There is no component <${name}>.`);
        const attributes = new Attributes(written);
        const props: Record<string, unknown> = PARTS[name](attributes, scope);
        attributes.refuseUnread();
        const inner = typeof props.key === 'string' ? { ...scope, key: props.key } : scope;
        return [{ part: name, props, children: bindAll(node.children, inner), place }];
      }
      case 'mdxFlowExpression':
      case 'mdxTextExpression':
        return node.value.trim().startsWith('/*') ? [] : fail('The prose runs no code. Write a brace as \\{.');
      default:
        return fail('The prose needs no import or export.');
    }
  }

  return bindAll([parseMdx()], outermost);

  function parseMdx(): HastNode {
    try {
      return mdxToHast(source, { features: { smartPunctuation: language === 'en' } });
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      folder.problems.add({ file, line: Number(/(\d+):\d+/.exec(message)?.[1] ?? 1) }, message);
      throw folder.problems.error;
    }
  }
}

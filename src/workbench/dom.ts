type Attributes = Record<string, string | number | boolean | undefined>;
type Child = Node | string | false | undefined;

/** Builds an element. Strings stay text; `false` and `undefined` leave an attribute or a child out. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) made.setAttribute(name, value === true ? '' : String(value));
  }
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** An element that the page's own markup is known to hold. */
export function find<Found extends Element = HTMLElement>(root: ParentNode, selector: string): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export const all = (selector: string, root: ParentNode = document): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

/** @param svg One of our own icons, as from `import play from 'lucide-static/icons/play.svg?raw'`. */
export function icon(svg: string): HTMLElement {
  const holder = element('span', { class: 'icon', 'aria-hidden': 'true' });
  holder.innerHTML = svg;
  return holder;
}

export function button(label: string, onClick: () => void, svg?: string): HTMLButtonElement {
  const made = element('button', { type: 'button', class: 'button' }, svg && icon(svg), label);
  made.addEventListener('click', onClick);
  return made;
}

/** The label is its tooltip and its accessible name. */
export function iconButton(svg: string, label: string, onClick: () => void): HTMLButtonElement {
  const made = element(
    'button',
    { type: 'button', class: 'icon-button', title: label, 'aria-label': label },
    icon(svg),
  );
  made.addEventListener('click', onClick);
  return made;
}

export function setPressed(toggle: Element, pressed: boolean): void {
  toggle.setAttribute('aria-pressed', String(pressed));
}

/** Whether a key that reached this target was meant as text, so that no shortcut may take it. */
export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && !!target.closest('input, textarea, select, [contenteditable], [data-editor]');
}

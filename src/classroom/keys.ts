import { all, isTyping } from '../workbench/dom';

/** As `KeyboardEvent.key` spells them, with letters in upper case. Clickers send the page keys and the full stop. */
export const KEYS = {
  next: ['ArrowRight', 'ArrowDown', 'PageDown'],
  previous: ['ArrowLeft', 'ArrowUp', 'PageUp'],
  first: ['Home'],
  last: ['End'],
  question: ['Q'],
  answer: ['A'],
  edit: ['E'],
  spotlight: ['S'],
  wipe: ['W'],
  paint: ['P'],
  inspect: ['I'],
  reset: ['R'],
  handOver: ['H'],
  teacher: ['T'],
  fullScreen: ['F'],
  blank: ['B', '.'],
  theme: ['D'],
  larger: ['+', '='],
  smaller: ['-'],
  keys: ['?'],
};

export type Command = keyof typeof KEYS;
export const COMMANDS = Object.keys(KEYS) as Command[];

/** Controls that a click leaves in focus, where they would take the next arrow key. */
const CLICKED = 'canvas, button, summary, [role=separator], input:is([type=range], [type=checkbox], [type=color])';

function commandOf(event: KeyboardEvent): Command | undefined {
  const { key, target } = event;
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  // A clicker works from any control but the editor.
  const isClicker = key.startsWith('Page') && !(target instanceof Element && target.closest('[data-editor]'));
  if (isTyping(target) && !isClicker) return undefined;
  return COMMANDS.find((command) => KEYS[command].includes(key.length === 1 ? key.toUpperCase() : key));
}

/** Runs commands from the keyboard, and from buttons with `data-command`. */
export function hearCommands(run: (command: Command) => void): void {
  addEventListener('keydown', (event) => {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || event.key.length > 1) run(command);
  });
  for (const command of COMMANDS)
    for (const button of all(`[data-command=${command}]`)) button.addEventListener('click', () => run(command));

  addEventListener('pointerup', () => document.querySelector<HTMLElement>(`:is(${CLICKED}):focus`)?.blur());
}

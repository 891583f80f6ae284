import type { Token } from '../hlsl/token';
import { CODE_END, CODE_START } from '../shaderlab/code-keywords';
import { isOperator } from './spacing';

interface Block {
  /** The level of the line that opened it. */
  level: number;
  /** After a `case`, statements go one level deeper. */
  hasCase?: boolean;
}

interface State {
  blocks: Block[];
  /** For each open round bracket, whether it holds the condition of an `if` or a loop. */
  brackets: boolean[];
  /** How many `if`s and loops without braces wait for the end of their statement. */
  waiting: number;
  /** The last token that was not part of a directive. */
  previous: string;
}

/** Follows the nesting of tokens, to tell how deep each line goes. Unbalanced code cannot spoil what follows it. */
export class Indentation {
  private state: State = { blocks: [], brackets: [], waiting: 0, previous: '' };
  /** Where each open `#if` began, so that its `#else` starts from there too. */
  private readonly branches: State[] = [];
  private beforeProgram?: State;
  private lineLevel = 0;

  get inProgram(): boolean {
    return !!this.beforeProgram;
  }

  /** The level of a comment or a directive. */
  get level(): number {
    const block = this.state.blocks.at(-1);
    return block ? block.level + (block.hasCase ? 2 : 1) : 0;
  }

  directive(name: string): void {
    if (name.startsWith('if')) this.branches.push(structuredClone(this.state));
    if (name === 'else' || name === 'elif') this.state = structuredClone(this.branches.at(-1) ?? this.state);
    if (name === 'endif') this.branches.pop();
  }

  /** Takes the next token, and gives the level that it would have at the start of a line. */
  take(token: Token, isHlsl: boolean): number {
    const { text } = token;
    if (CODE_END.test(text) && this.beforeProgram) {
      this.state = this.beforeProgram;
      this.beforeProgram = undefined;
    }
    const level = this.levelOf(text, isHlsl);
    if (token.startsLine && this.state.brackets.length === 0) this.lineLevel = level;
    this.advance(text, isHlsl);
    if (CODE_START.test(text)) this.beforeProgram ??= structuredClone(this.state);
    return level;
  }

  private levelOf(text: string, isHlsl: boolean): number {
    const { blocks, brackets, waiting, previous } = this.state;
    const block = blocks.at(-1);
    if (text === '}') return block?.level ?? 0;
    if (!isHlsl) return this.level;
    if (block && (text === 'case' || text === 'default')) return block.level + 1;
    if (text === '{') return this.level + Math.max(0, waiting - 1);
    const startsStatement = /^[;{},]$/.test(previous) || (previous === ':' && block?.hasCase);
    const continues = brackets.length > 0 || (!startsStatement && (isOperator(previous) || isOperator(text)));
    return this.level + waiting + (continues && text !== ')' ? 1 : 0);
  }

  private advance(text: string, isHlsl: boolean): void {
    const { state } = this;
    const block = state.blocks.at(-1);
    if (text === '{' || text === '}') {
      if (text === '{') state.blocks.push({ level: this.lineLevel });
      else state.blocks.pop();
      state.brackets = [];
      state.waiting = 0;
    } else if (isHlsl) {
      if (text === 'if' && state.previous === 'else') state.waiting--;
      if (text === '(') state.brackets.push(/^(if|for|while)$/.test(state.previous));
      if ((text === ')' && state.brackets.pop()) || text === 'else' || text === 'do') state.waiting++;
      if (text === ';' && !state.brackets[0]) Object.assign(state, { brackets: [], waiting: 0 });
      if (block && (text === 'case' || text === 'default')) block.hasCase = true;
    }
    state.previous = text;
  }
}

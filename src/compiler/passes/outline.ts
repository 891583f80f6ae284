import type { Log } from '../diagnostics';
import { pragmaNamed, pragmasIn, type PragmaLine } from '../hlsl/pragmas';
import { LAB_LIMITS } from '../shaderlab/limits';
import { tagsOf, type CodeBlock, type Command, type Scope } from '../shaderlab/tree';
import type { SourceBlock, SourceRange } from '../source';
import { generatedBlock } from '../unity/library';
import type { SurfacePass } from '../unity/surface/passes';
import type { ParsedShader, Project } from './project';

/** Passes of Unity's own shaders that no scene here draws, so our versions do without them. */
const NEVER_DRAWN = /^(meta|deferred|prepass|gbuffer|universal2d|(xr)?motionvectors|shadowcollector|depthnormals\w*)$/i;

/** Kept, because each `import()` waits for a new task, and by then the browser has painted. */
let surfaceCode: Promise<typeof import('../unity/surface/passes')> | undefined;

/** A pass before its program is compiled: written out, borrowed, or made from a surface shader. */
export interface PassOutline {
  /** Outermost first. The last is the Pass or GrabPass. */
  scopes: Scope[];
  /** In the reader's text: for a built-in pass, the command that brought it in. */
  range: SourceRange;
  name: string;
  /** In lower case. */
  lightMode: string;
  code?: CodeBlock | undefined;
  /** The program, after the include blocks that apply to it. */
  blocks: SourceBlock[];
  pragmas: PragmaLine[];
  surface?: SurfacePass;
}

/** Where to underline a whole pass: its keyword, or else what brought it in. */
export function keywordOf({ scopes, range }: PassOutline): SourceRange {
  const keyword = scopes.at(-1)?.keyword;
  return keyword?.start === range.start ? keyword : range;
}

/** A pass with only render state draws the mesh in white. */
const PLAIN_PROGRAM = generatedBlock(
  'Plain',
  `#pragma vertex vert
#pragma fragment frag
float4 vert(float4 vertex : POSITION) : SV_POSITION { return UnityObjectToClipPos(vertex); }
fixed4 frag() : SV_Target { return 1; }
`,
);

/** Each SubShader, with the scopes around it. */
export function subShadersIn(scope: Scope): Scope[][] {
  if (scope.kind === 'SubShader') return [[scope]];
  return scope.children.flatMap(subShadersIn).map((inner) => [scope, ...inner]);
}

export const programsOf = (scope: Scope): CodeBlock[] => scope.code.filter(({ kind }) => kind === 'program');

/** Include blocks in the program's own language count; where there are none, those in the other do. */
function blocksOf(program: CodeBlock, scopes: Scope[]): SourceBlock[] {
  const includes = scopes.flatMap(({ code }) => code).filter(({ kind }) => kind === 'include');
  const own = includes.filter(({ language }) => language === program.language);
  const applied = own.length > 0 ? own : includes.filter(({ language }) => language !== 'GLSL');
  return [...applied, program].map(({ code }) => code);
}

/** Lists the passes of SubShaders, following `UsePass` into other shaders. */
export class Outliner {
  private borrowings = 0;
  /** A shader may use a pass of its own, so a command that is being followed is not followed again. */
  private readonly following = new Set<Command>();
  private readonly listed = new Map<Scope, PassOutline[]>();

  constructor(
    private readonly project: Project,
    private readonly log: Log,
  ) {}

  async passesOf(scopes: Scope[]): Promise<PassOutline[]> {
    const subShader = scopes.at(-1) as Scope;
    const known = this.listed.get(subShader);
    if (known) return known;
    const uses = subShader.commands.filter(({ name }) => name === 'UsePass');
    const isReentered = uses.some((command) => this.following.has(command));
    const items = [
      ...subShader.children.filter(({ kind }) => kind === 'Pass' || kind === 'GrabPass'),
      ...(isReentered ? [] : uses),
      ...programsOf(subShader),
    ].sort((a, b) => a.range.start - b.range.start);

    const passes: PassOutline[] = [];
    for (const item of items) {
      if ('children' in item) passes.push(this.writtenPass([...scopes, item]));
      else if ('args' in item) passes.push(...(await this.usedPasses(item)));
      else passes.push(...(await this.surfacePasses(item, scopes)));
    }
    if (!isReentered) this.listed.set(subShader, passes);
    return passes;
  }

  outline(scopes: Scope[], range: SourceRange, code: CodeBlock | undefined): PassOutline {
    const blocks = code ? blocksOf(code, scopes) : [PLAIN_PROGRAM];
    const name = scopes.flatMap(({ commands }) => commands).findLast((command) => command.name === 'Name');
    return {
      scopes,
      range,
      name: name?.args[0]?.text ?? '',
      lightMode: (tagsOf(...scopes).get('lightmode')?.value.text ?? '').trim().toLowerCase(),
      code,
      blocks,
      pragmas: pragmasIn(blocks, this.project),
    };
  }

  private writtenPass(scopes: Scope[]): PassOutline {
    const pass = scopes.at(-1) as Scope;
    const [code, second] = programsOf(pass);
    if (second) this.log.error(second.keyword, 'second-program');
    return this.outline(scopes, pass.range, code);
  }

  async surfacePasses(code: CodeBlock, scopes: Scope[]): Promise<PassOutline[]> {
    const { pragmas } = this.outline(scopes, code.range, code);
    const pragma = pragmaNamed(pragmas, 'surface');
    if (!pragma) {
      if (pragmaNamed(pragmas, 'vertex')) this.log.error(code.keyword, 'program-outside-pass');
      else this.log.error(code.keyword, code.language === 'GLSL' ? 'left-out-glsl' : 'surface-pragma');
      return [];
    }
    const passes = await (await (surfaceCode ??= import('../unity/surface/passes'))).surfacePasses(pragma, this.log);
    return passes.map((surface) => {
      const pass = this.outline([...scopes, surface.scope], code.range, code);
      const generated = pragmasIn([surface.opening], this.project);
      return { ...pass, surface, blocks: [surface.opening, ...pass.blocks], pragmas: [...pragmas, ...generated] };
    });
  }

  /** Undefined if there is no such shader. Its mistakes are the borrower's too. */
  async borrow(name: string, at: SourceRange): Promise<ParsedShader | undefined> {
    if (++this.borrowings > LAB_LIMITS.borrowings) return void this.log.error(at, 'borrowing-too-deep');
    const shader = await this.project.shaderNamed(name);
    for (const diagnostic of shader?.diagnostics ?? []) this.log.add(diagnostic);
    return shader;
  }

  /** The passes of each of another shader's SubShaders in turn, as they count for the command that borrows them. */
  async *borrowedPasses(shader: ParsedShader, command: Command): AsyncGenerator<[Scope[], PassOutline[]]> {
    for (const scopes of subShadersIn(shader.tree.root)) {
      this.following.add(command);
      const passes = await this.passesOf(scopes);
      this.following.delete(command);
      yield [scopes, shader.file.library ? passes.map((pass) => ({ ...pass, range: command.range })) : passes];
    }
  }

  private async usedPasses(command: Command): Promise<PassOutline[]> {
    const [target] = command.args;
    if (!target) return [];
    const slash = target.text.lastIndexOf('/');
    const [shaderName, passName] = [target.text.slice(0, Math.max(0, slash)), target.text.slice(slash + 1)];
    const shader = await this.borrow(shaderName, target);
    for await (const [, passes] of shader ? this.borrowedPasses(shader, command) : []) {
      const named = passes.filter(({ name }) => name.toUpperCase() === passName.toUpperCase());
      if (named.length > LAB_LIMITS.borrowings) this.log.error(target, 'borrowing-too-deep');
      else if (named.length > 0) return named;
    }
    if (shader?.file.library && NEVER_DRAWN.test(passName)) return [];
    this.log.error(target, shader ? 'pass-not-found' : 'shader-not-found', [shaderName, passName]);
    return [];
  }
}

import { Log, type Diagnostic } from './diagnostics';
import { analyse } from './hlsl/analyse';
import type { Analysis } from './hlsl/analysis';
import { pragmaNamed } from './hlsl/pragmas';
import { prepareFiles } from './input/prepare';
import { materialKeywords } from './passes/drawers';
import { Outliner, programsOf } from './passes/outline';
import { programSource } from './passes/program-source';
import { parsedShader, Project } from './passes/project';
import type { CompileRequest } from './result';
import { propertiesOf, type CodeBlock, type Scope, type ShaderTree } from './shaderlab/tree';
import type { SourceBlock } from './source';

export interface ExaminedProgram {
  block: CodeBlock;
  /** The reader's: the include blocks that apply, then the program. */
  blocks: SourceBlock[];
  /** Outermost first. */
  scopes: Scope[];
  analysis: Analysis;
  vertex?: string | undefined;
  fragment?: string | undefined;
  surface?: string | undefined;
}

export interface Examination {
  tree: ShaderTree;
  programs: ExaminedProgram[];
  /** Those of the ShaderLab around the programs. Each analysis has its own. */
  diagnostics: Diagnostic[];
}

function programsWithin(scopes: Scope[]): { block: CodeBlock; scopes: Scope[] }[] {
  const scope = scopes.at(-1) as Scope;
  const own = programsOf(scope).filter(({ language }) => language !== 'GLSL');
  const inner = scope.children.flatMap((child) => programsWithin([...scopes, child]));
  return [...own.map((block) => ({ block, scopes })), ...inner];
}

/** Checks every program of a shader for the editor, drawn or not and whatever its mistakes, but emits none. */
export async function examine(request: CompileRequest): Promise<Examination> {
  const log = new Log();
  const project = new Project(prepareFiles(request.files, log));
  const file = project.files.get(request.main) ?? { path: request.main, text: '', library: false };
  const { tree, diagnostics } = parsedShader(file);
  await project.loadIncludes();

  const outliner = new Outliner(project, log);
  const keywords = materialKeywords(propertiesOf(tree), request);
  const programs: ExaminedProgram[] = [];
  for (const { block, scopes } of programsWithin([tree.root])) {
    const written = outliner.outline(scopes, block.range, block);
    const [vertex, fragment, surface] = ['vertex', 'fragment', 'surface'].map(
      (name) => pragmaNamed(written.pragmas, name)?.words[0]?.text,
    );
    const [pass = written] = surface ? await outliner.surfacePasses(block, scopes) : [];
    const analysis = analyse(programSource(pass, { project, environment: request.environment, keywords }));
    programs.push({ block, blocks: written.blocks, scopes, analysis, vertex, fragment, surface });
  }
  return { tree, programs, diagnostics };
}

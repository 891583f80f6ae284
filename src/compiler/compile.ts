import { isError, Log } from './diagnostics';
import { prepareFiles } from './input/prepare';
import { materialKeywords } from './passes/drawers';
import { looksLikeImageEffect } from './passes/image-effect';
import { freeKeywordSets } from './passes/keywords';
import { Outliner, subShadersIn } from './passes/outline';
import { PassCompiler } from './passes/pass-compiler';
import { parsedShader, Project } from './passes/project';
import { GEOMETRY_QUEUE, queueOf } from './passes/render-state';
import { chooseSubShader } from './passes/subshader';
import type { CompiledShader, CompileRequest } from './result';
import { propertiesOf, tagsOf } from './shaderlab/tree';

const startOf = (file: string) => ({ file, start: 0, end: 0 });

/** Gives as much of the result as could be worked out before an error. */
async function compileShader(request: CompileRequest, log: Log): Promise<Partial<CompiledShader>> {
  const project = new Project(prepareFiles(request.files, log));
  const file = project.files.get(request.main);
  if (!file && !log.hasErrors) log.error(startOf(request.main), 'main-file-missing', [request.main]);
  if (!file || log.hasErrors) return {};

  const main = parsedShader(file);
  const properties = propertiesOf(main.tree);
  const header = { name: main.tree.name?.text ?? '', properties };
  for (const diagnostic of main.diagnostics) log.add(diagnostic);
  if (log.hasErrors) return header;

  await project.loadIncludes();
  const outliner = new Outliner(project, log);
  const choice = await chooseSubShader(main, outliner, log);
  if (!choice || log.hasErrors) return header;

  const setting = { project, environment: request.environment, keywords: materialKeywords(properties, request) };
  const compiler = new PassCompiler(setting, request, log);
  const passes = await compiler.compile(choice, outliner);
  if (choice.drawn.length === 0) {
    const modes = choice.passes.map(({ scopes }) => tagsOf(...scopes).get('lightmode')?.value.text);
    log.warning(choice.scopes.at(-1)?.keyword ?? startOf(file.path), 'no-pass-drawn', [[...new Set(modes)].join(', ')]);
  }
  if (request.everyPass)
    for (const scopes of subShadersIn(main.tree.root)) compiler.checkOthers(await outliner.passesOf(scopes));

  const tags = tagsOf(...choice.scopes);
  const queue = queueOf(tags.get('queue'), log);
  const ownPragmas = choice.drawn
    .flatMap(({ pragmas }) => pragmas)
    .filter(({ range }) => project.files.has(range.file));
  const surfaces = request.readable
    ? choice.passes.filter((pass) => pass.surface && pass.code?.code.file === file)
    : [];
  compiler.checkOthers(surfaces);
  return {
    ...header,
    pipeline: choice.pipeline,
    keywordSets: freeKeywordSets(ownPragmas, properties),
    queue,
    tags: Object.fromEntries([...tags].map(([key, { value }]) => [key, value.text])),
    imageEffect: looksLikeImageEffect(choice, passes, queue),
    passes,
    ...(surfaces.length > 0 && {
      expansion: (await import('./passes/expansion')).expansionOf(file, surfaces, compiler.compiled),
    }),
  };
}

/** Compiles a shader for one scene. It never throws: whatever goes wrong is a diagnostic. */
export async function compile(request: CompileRequest): Promise<CompiledShader> {
  const log = new Log();
  const shader: CompiledShader = {
    name: '',
    pipeline: 'built-in',
    properties: [],
    keywordSets: [],
    queue: GEOMETRY_QUEUE,
    tags: {},
    imageEffect: false,
    passes: [],
    diagnostics: log.diagnostics,
  };
  try {
    Object.assign(shader, await compileShader(request, log));
    if (log.hasErrors) shader.diagnostics = (await import('./explain')).explain(request, log.diagnostics);
  } catch (fault) {
    log.error(startOf(request.main), 'compiler-fault', [String(fault)]);
  }
  return shader.diagnostics.some(isError) ? { ...shader, passes: [] } : shader;
}

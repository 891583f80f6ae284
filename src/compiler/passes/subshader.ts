import type { Log } from '../diagnostics';
import type { CompiledShader } from '../result';
import { tagsOf, type Command, type Scope } from '../shaderlab/tree';
import { leftOutOf, type LeftOut } from './left-out';
import { keywordOf, subShadersIn, type Outliner, type PassOutline } from './outline';
import { includedPaths, type ParsedShader } from './project';

export interface ChosenSubShader {
  shader: ParsedShader;
  scopes: Scope[];
  pipeline: CompiledShader['pipeline'];
  passes: PassOutline[];
  /** Those that the camera draws, in order. */
  drawn: PassOutline[];
}

const BUILT_IN_MODES = ['', 'always', 'srpdefaultunlit', 'forwardbase', 'forwardadd'];
/** URP draws the first pass of each row, in this order. */
const URP_MODES = [['', 'srpdefaultunlit'], ['universalforward', 'lightweightforward'], ['universalforwardonly']];

export const isGrab = ({ scopes }: PassOutline): boolean => scopes.at(-1)?.kind === 'GrabPass';

function pipelineOf(tag: string, passes: PassOutline[]): CompiledShader['pipeline'] {
  const usesUrp = ({ lightMode, blocks }: PassOutline) =>
    /^(universal|lightweight)/.test(lightMode) ||
    blocks.some(({ file, start, end }) => {
      const text = file.text.includes('render-pipelines') ? file.text.slice(start, end) : '';
      return includedPaths(text.replace(/\/\/.*/g, '')).some((path) => path.includes('render-pipelines.universal'));
    });
  if (passes.some(({ lightMode }) => lightMode === 'forwardbase')) return 'built-in';
  return /universal|lightweight/i.test(tag) || passes.some(usesUrp) ? 'urp' : 'built-in';
}

function drawnInUrp(passes: PassOutline[], log: Log): PassOutline[] {
  return URP_MODES.flatMap((modes) => {
    const [first, ...others] = passes.filter((pass) => !isGrab(pass) && modes.includes(pass.lightMode));
    for (const pass of others) log.warning(keywordOf(pass), 'urp-pass-skipped');
    return first ?? [];
  });
}

function drawnInBuiltIn(passes: PassOutline[]): PassOutline[] {
  const hasForward = passes.some(({ lightMode }) => lightMode === 'forwardbase');
  const modes = hasForward ? BUILT_IN_MODES : [...BUILT_IN_MODES, 'vertex'];
  return passes.filter((pass) => isGrab(pass) || modes.includes(pass.lightMode));
}

function obstacleTo({ scopes, passes, drawn }: ChosenSubShader): LeftOut | undefined {
  const pipeline = tagsOf(...scopes).get('renderpipeline')?.value;
  if (pipeline && /^HD|HighDefinition/i.test(pipeline.text)) return { at: pipeline, code: 'left-out-hdrp' };
  // With nothing to draw, say so if the other passes are for the deferred path.
  return (drawn.length > 0 ? drawn : passes).map(leftOutOf).find(Boolean);
}

function choiceOf(shader: ParsedShader, scopes: Scope[], passes: PassOutline[], log: Log): ChosenSubShader {
  const pipeline = pipelineOf(tagsOf(...scopes).get('renderpipeline')?.value.text ?? '', passes);
  const drawn = pipeline === 'urp' ? drawnInUrp(passes, log) : drawnInBuiltIn(passes);
  return { shader, scopes, pipeline, passes, drawn };
}

/** The SubShaders of the shaders that `Fallback` leads to, in turn. */
async function* fallbacksOf(first: ParsedShader, outliner: Outliner, log: Log) {
  const seen = new Set([first]);
  let asking: Command | undefined;
  for (let shader: ParsedShader | undefined = first; shader;) {
    const command: Command | undefined = shader.tree.root.commands.findLast(({ name }) => name === 'Fallback');
    const target = command?.args[0];
    if (!command || target?.kind !== 'string' || /^(off|)$/i.test(target.text)) return;
    asking = shader.file.library ? (asking ?? command) : command;
    shader = await outliner.borrow(target.text, target);
    if (!shader) log.warning(target, 'shader-not-found', [target.text]);
    if (!shader || seen.has(shader)) return;
    seen.add(shader);
    yield* outliner.borrowedPasses(shader, asking);
  }
}

/** The first SubShader that can run here. `Fallback` stands in for a shader that has none, but hides no fault. */
export async function chooseSubShader(main: ParsedShader, outliner: Outliner, log: Log) {
  let refused: (LeftOut & { scopes: Scope[] }) | undefined;
  for (const scopes of subShadersIn(main.tree.root)) {
    const choice = choiceOf(main, scopes, await outliner.passesOf(scopes), log);
    const obstacle = obstacleTo(choice);
    refused ??= obstacle && { ...obstacle, scopes };
    if (obstacle || choice.passes.length === 0) continue;
    if (refused) log.warning(refused.scopes.at(-1)?.keyword ?? refused.at, 'subshader-skipped');
    return choice;
  }
  if (refused) log.error(refused.at, refused.code);
  if (log.hasErrors) return undefined;

  for await (const [scopes, passes] of fallbacksOf(main, outliner, log)) return choiceOf(main, scopes, passes, log);
  log.error(main.tree.root.keyword, 'no-subshader');
  return undefined;
}

/** The SubShader's own ShadowCaster pass, or else the first that its fallbacks have. */
export async function shadowCasterOf(choice: ChosenSubShader, outliner: Outliner, log: Log) {
  const casts = ({ lightMode }: PassOutline) => lightMode === 'shadowcaster';
  if (choice.passes.some(casts)) return choice.passes.find(casts);
  for await (const [, passes] of fallbacksOf(choice.shader, outliner, log))
    if (passes.some(casts)) return passes.find(casts);
  return undefined;
}

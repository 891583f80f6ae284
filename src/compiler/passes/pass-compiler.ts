import type { Log } from '../diagnostics';
import type { CompiledPass, CompileRequest, DrawPass, LightKind } from '../result';
import type { GeneratedCode } from '../unity/surface/passes';
import { buildProgram } from './build';
import { leftOutOf } from './left-out';
import type { Outliner, PassOutline } from './outline';
import { programSource, type Setting } from './program-source';
import { renderState } from './render-state';
import { isGrab, shadowCasterOf, type ChosenSubShader } from './subshader';

const DEPTH_TEXTURE = /^_Camera(Depth|DepthNormals|Normals)Texture$/;

/** Compiles the passes that a scene draws. */
export class PassCompiler {
  /** Each pass that has been compiled, with the code that was generated for it, if any. */
  readonly compiled = new Map<PassOutline, GeneratedCode | undefined>();

  constructor(
    private readonly setting: Setting,
    private readonly request: CompileRequest,
    private readonly log: Log,
  ) {}

  async compile(choice: ChosenSubShader, outliner: Outliner): Promise<CompiledPass[]> {
    const { lights, shadows, depthPasses } = this.setting.environment;
    const passes = choice.drawn.flatMap((pass): CompiledPass[] => {
      const texture = pass.scopes.at(-1)?.texture?.text || '_GrabTexture';
      if (isGrab(pass)) return [{ role: 'grab', texture, range: pass.range }];
      if (pass.lightMode === 'forwardadd') return lights.flatMap((light) => this.drawPass(pass, 'additive', light));
      return this.drawPass(pass, 'forward');
    });

    const readsDepth =
      depthPasses ||
      passes.some((pass) => pass.role !== 'grab' && pass.program.uniforms.some(({ name }) => DEPTH_TEXTURE.test(name)));
    if (this.log.hasErrors || !(shadows || readsDepth)) return passes;
    const caster = await shadowCasterOf(choice, outliner, this.log);
    const depthOnly = readsDepth ? choice.passes.find(({ lightMode }) => lightMode === 'depthonly') : undefined;
    const casters = [caster, depthOnly].flatMap((pass) => (pass && !leftOutOf(pass) ? [pass] : []));
    return [...passes, ...casters.flatMap((pass) => this.drawPass(pass, 'shadow'))];
  }

  /** Reports the mistakes in passes that were not drawn, unless they need what we leave out. */
  checkOthers(passes: PassOutline[]): void {
    for (const pass of passes) {
      // Unity itself has skipped ShadowCollector passes since version 5.
      if (this.compiled.has(pass) || isGrab(pass) || leftOutOf(pass) || pass.lightMode === 'shadowcollector') continue;
      const { leftOut, diagnostics } = this.build(pass);
      if (!leftOut) for (const diagnostic of diagnostics) this.log.add(diagnostic);
    }
  }

  private build(pass: PassOutline, light?: LightKind) {
    const { probe, readable, focus } = this.request;
    const source = programSource(pass, this.setting, light);
    const built = buildProgram(pass, source, this.setting.project, { probe, readable, focus });
    this.compiled.set(pass, built.generated);
    return built;
  }

  private drawPass(pass: PassOutline, role: DrawPass['role'], light?: LightKind): DrawPass[] {
    const { program, diagnostics } = this.build(pass, light);
    for (const diagnostic of diagnostics) this.log.add(diagnostic);
    const { name, lightMode, range } = pass;
    return program
      ? [{ role, ...(light && { light }), name, lightMode, range, state: renderState(pass), program }]
      : [];
  }
}

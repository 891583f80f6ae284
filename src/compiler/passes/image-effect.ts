import { pragmaNamed } from '../hlsl/pragmas';
import { LAST_OPAQUE_QUEUE, type CompiledPass } from '../result';
import { GEOMETRY_QUEUE, ignoresDepth } from './render-state';
import type { ChosenSubShader } from './subshader';

const SCREEN_TEXTURES = /^_(MainTex|Camera(Color|Depth|DepthNormals)Texture)$/;
const LIGHTING = /^(_WorldSpaceLightPos0|_MainLightPosition|unity_WorldToObject)$/;

/** Nothing in a shader says that a script will blit with it, so this goes by the habits of such shaders. */
export function looksLikeImageEffect({ shader, drawn }: ChosenSubShader, passes: CompiledPass[], queue: number) {
  const forward = passes.flatMap((pass) => (pass.role === 'forward' ? [pass] : []));
  const uniforms = forward.flatMap(({ program }) => program.uniforms.map(({ name }) => name));
  if (uniforms.includes('_BlitTexture')) return true;
  const isLit = uniforms.some((name) => LIGHTING.test(name));
  if (isLit || queue > LAST_OPAQUE_QUEUE || !uniforms.some((name) => SCREEN_TEXTURES.test(name))) return false;
  // An opaque object would find itself in the depth texture.
  const readsOwnDepth =
    queue <= GEOMETRY_QUEUE && uniforms.includes('_MainTex') && uniforms.includes('_CameraDepthTexture');
  return (
    readsOwnDepth ||
    /^Hidden\//i.test(shader.tree.name?.text ?? '') ||
    forward.every(({ state }) => ignoresDepth(state)) ||
    drawn.some(({ pragmas }) => pragmaNamed(pragmas, 'vertex')?.words[0]?.text === 'vert_img')
  );
}

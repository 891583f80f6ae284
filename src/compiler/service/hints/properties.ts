import type { Log } from '../../diagnostics';
import type { Variable } from '../../hlsl/tree';
import { isFloat, isMatrix, isScalar, type Type } from '../../hlsl/types';
import { nearestName } from '../../nearest-name';
import type { Property } from '../../result';
import { propertiesOf, scopesIn } from '../../shaderlab/tree';
import { contains, rangeOf, type TextEdit } from '../../source';
import { namesOfProperty, textureCompanions } from '../companions';
import { isCode, propertyNamed, type Project } from '../project';
import { tokensOf } from '../tokens';
import { declareUniform } from './declare-uniform';
import { addAfter, addInside } from './edits';

/** Uniforms that a shader declares itself and that Unity, not the material, sets. */
const SET_BY_UNITY =
  /^(unity_|_Camera|_LastCamera|_Light(Color0|Texture|Matrix0|Direction|Position)|_ShadowMapTexture|_GrabTexture|_BlitTexture|_ClipRect|_TextureSampleAdd|_RendererColor|_Flip$)/;
/** Properties that the passes of Unity's own shaders read, when a shader borrows those. */
const BORROWED = /^_(MainTex|Color|Cutoff|BaseMap|BaseColor|Cull)$/;

const commandsOf = ({ tree }: Project) => scopesIn(tree.root).flatMap(({ commands }) => commands);

/** Those that no program names and no command, keyword or borrowed pass can use. */
function idleProperties(project: Project): Property[] {
  const commands = commandsOf(project);
  const borrows = commands.some(({ name, args }) => /^(Fallback|UsePass)$/.test(name) && args[0]?.kind === 'string');
  const used = new Set([
    ...project.ownFiles.flatMap((file) =>
      tokensOf(file).flatMap((token) => (isCode(project, token) ? token.text : [])),
    ),
    ...project.programs.flatMap(({ analysis }) => analysis.globals.map(({ name }) => name)),
    ...commands.flatMap(({ args }) => args.map(({ text }) => text)),
  ]);
  const hasOwnUse = ({ attributes }: Property) =>
    attributes.some(({ name }) => /Toggle|KeywordEnum|HideInInspector|PerRendererData/i.test(name));
  return propertiesOf(project.tree)
    .filter((property) => !hasOwnUse(property) && !(borrows && BORROWED.test(property.name)))
    .filter((property) => !namesOfProperty(property).some((name) => used.has(name)));
}

/** The type and default of a property that would fit a uniform, if there is one. */
function propertyFor(name: string, type: Type): string | undefined {
  if (type.kind === 'texture') return `${type.dimension}) = "${type.dimension === '2D' ? 'white' : ''}" {}`;
  if (type.kind !== 'numeric' || isMatrix(type)) return undefined;
  if (isScalar(type)) return `${isFloat(type) ? 'Float' : 'Int'}) = 0`;
  return type.base === 'fixed' || /colou?r|tint/i.test(name) ? 'Color) = (1, 1, 1, 1)' : 'Vector) = (0, 0, 0, 0)';
}

/** The reader's uniforms that nothing here gives a value. */
function unsetUniforms(project: Project): Variable[] {
  const { tree, programs, main } = project;
  // A hidden shader has no material to edit: a script sets its values.
  if (tree.name?.text.startsWith('Hidden/')) return [];
  const uniforms = programs
    .flatMap(({ analysis }) => analysis.globals)
    .filter((symbol): symbol is Variable => symbol.kind === 'variable' && symbol.storage === 'uniform');
  const textures = [...uniforms.map(({ name }) => name), ...propertiesOf(tree).map(({ name }) => name)];
  const given = new Set([
    ...textures.flatMap(textureCompanions),
    ...scopesIn(tree.root).map(({ texture }) => texture?.text),
    // A property that is half typed still counts.
    ...tokensOf(main).map((token) => tree.properties && contains(tree.properties.range, token) && token.text),
  ]);
  const seen = new Set<string>();
  const unset = uniforms.filter(
    ({ name, type, library, value }) =>
      !library && !value && !given.has(name) && !SET_BY_UNITY.test(name) && propertyFor(name, type),
  );
  return unset.filter(({ name }) => !seen.has(name) && seen.add(name));
}

function addProperty({ tree, main }: Project, { name, type }: Variable): TextEdit[] {
  const label = name.replace(/^_+/, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  const line = `${name} ("${label}", ${propertyFor(name, type)}`;
  const last = tree.properties?.declarations.at(-1);
  if (last) return [addAfter(main, last.range, line)];
  return tree.properties
    ? addInside(main, tree.properties.range, line)
    : addInside(main, tree.root.keyword, `Properties { ${line} }`);
}

/** A property reaches a program only through a uniform of exactly its name. */
export function hintAtProperties(project: Project, log: Log): void {
  // Without its programs, or with one whose includes are missing, nothing can be said about what a shader reads.
  const { programs, main, tree } = project;
  const lacksInclude = programs.some(({ analysis }) =>
    analysis.diagnostics.some(({ code }) => code === 'missing-include'),
  );
  if (programs.length === 0 || lacksInclude) return;
  const idle = new Set(idleProperties(project));
  for (const uniform of unsetUniforms(project)) {
    if (log.isFull) return;
    const nearest = nearestName(
      uniform.name,
      [...idle].map(({ name }) => name),
    );
    const meant = nearest && propertyNamed(project, nearest)?.property;
    if (meant) {
      idle.delete(meant);
      const fix = [{ ...rangeOf(meant.range), text: uniform.name }];
      log.hint(meant.range, 'property-misspelt', [meant.name, uniform.name], fix);
    } else {
      log.hint(uniform.range, 'uniform-without-property', [uniform.name], addProperty(project, uniform));
    }
  }
  for (const property of idle) {
    if (log.isFull) return;
    log.hint(property.range, 'property-without-uniform', [property.name], declareUniform(main, tree, property));
  }
}

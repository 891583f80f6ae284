// What the reader's surface code declares and does, read from its checked tree.
import type { Log } from '../../diagnostics';
import type { Analysis } from '../../hlsl/analysis';
import type { PragmaWord } from '../../hlsl/pragmas';
import type { Expression, FunctionSymbol } from '../../hlsl/tree';
import type { Field, StructType } from '../../hlsl/types';
import { targetsOf, walk, type TreeNode } from '../../hlsl/walk';
import type { SurfaceOptions } from './options';

export interface SurfaceFacts {
  options: SurfaceOptions;
  input: StructType;
  output: StructType;
  /** What the vertex stage receives. */
  mesh: StructType;
  /** The `vertex:` function also fills in an Input. */
  hasCustomData: boolean;
  /** Then the surface works in tangent space. */
  writesNormal: boolean;
  lighting: { name: string; takesView: boolean; takesGI: boolean };
  isDeclared(name: string): boolean;
}

function structAt({ parameters }: FunctionSymbol, index: number): StructType | undefined {
  const type = parameters[index]?.type;
  return type?.kind === 'struct' ? type : undefined;
}

/** Whether a function, or one that it calls, has a node that passes the test. */
function anywhereIn(start: FunctionSymbol, test: (node: TreeNode) => boolean): boolean {
  const functions = new Set([start]);
  let found = false;
  for (const { body } of functions) {
    if (!body) continue;
    walk(body, (node) => {
      found ||= test(node);
      if (node.kind === 'call') functions.add(node.callee);
    });
  }
  return found;
}

function isPartOf(expression: Expression, field: Field | undefined): boolean {
  if (expression.kind === 'field') return expression.field === field;
  return (expression.kind === 'swizzle' || expression.kind === 'index') && isPartOf(expression.target, field);
}

export function surfaceFacts(analysis: Analysis, options: SurfaceOptions, log: Log): SurfaceFacts | undefined {
  const find = (word: PragmaWord, form: string, fits: (found: FunctionSymbol) => unknown, name = word.text) => {
    const wanted = analysis.expandName(name);
    const named = analysis.globals.filter(
      (one): one is FunctionSymbol => one.kind === 'function' && one.name === wanted,
    );
    const found = named.findLast(fits);
    const [other] = named;
    if (!other) log.error(word, 'surface-function-missing', [name]);
    else if (!found)
      log.error(other.library ? word : other.range, 'surface-signature', [name, form.replace('…', name)]);
    return found;
  };

  const surface = find(options.surface, 'void …(Input IN, inout SurfaceOutput o)', (found) => {
    return found.parameters.length === 2 && structAt(found, 0) && structAt(found, 1);
  });
  const [input, output] = surface ? [structAt(surface, 0), structAt(surface, 1)] : [];
  if (!surface || !input || !output) return undefined;

  const name = `Lighting${options.model.text}`;
  const takesGI = ({ parameters }: FunctionSymbol) => parameters.at(-1)?.type.name === 'UnityGI';
  const takesView = (found: FunctionSymbol) => found.parameters.length === (takesGI(found) ? 3 : 4);
  const lightingForm = `half4 …(${output.name} s, half3 lightDir, half3 viewDir, half atten)`;
  const isLighting = (found: FunctionSymbol) =>
    structAt(found, 0) && (takesView(found) || found.parameters.length === (takesGI(found) ? 2 : 3));
  const lighting = find(options.model, lightingForm, isLighting, name);
  const lit = lighting && structAt(lighting, 0);
  if (lit && lit !== output)
    log.error(options.model, 'surface-output-mismatch', [options.model.text, lit.name, surface.name, output.name]);
  if (lighting && takesGI(lighting)) {
    const form = `void …(${output.name} s, UnityGIInput data, inout UnityGI gi)`;
    find(options.model, form, ({ parameters }) => parameters.length === 3, `${name}_GI`);
  }

  const { vertex, finalColor } = options;
  const modifier = vertex && find(vertex, 'void …(inout appdata_full v)', (found) => structAt(found, 0));
  if (finalColor) {
    const form = `void …(${input.name} IN, ${output.name} o, inout fixed4 color)`;
    find(finalColor, form, ({ parameters }) => parameters.length === 3);
  }
  const fullMesh = analysis.globals.find((symbol) => symbol.kind === 'type' && symbol.name === 'appdata_full');
  const mesh = modifier ? structAt(modifier, 0) : fullMesh?.kind === 'type' && fullMesh.type;
  for (const required of ['Albedo', 'Normal', 'Emission', 'Alpha'])
    if (!output.fieldsByName.has(required)) log.error(output.range, 'surface-field-missing', [output.name, required]);
  if (log.hasErrors || !lighting || !mesh || mesh.kind !== 'struct') return undefined;

  const normal = output.fieldsByName.get('Normal');
  const writesNormal = anywhereIn(surface, (node) => targetsOf(node).some((target) => isPartOf(target, normal)));
  const needsFrame = (node: TreeNode) =>
    node.kind === 'field' && input.fields.includes(node.field) && /^world(Normal|Refl)$/.test(node.field.name);
  if (writesNormal && !input.fieldsByName.has('internalSurfaceTtoW0') && anywhereIn(surface, needsFrame))
    return void log.error(input.range, 'surface-internal-data', [input.name]);

  return {
    options,
    input,
    output,
    mesh,
    hasCustomData: modifier?.parameters.length === 2,
    writesNormal,
    lighting: { name, takesView: takesView(lighting), takesGI: takesGI(lighting) },
    isDeclared: (wanted) => analysis.globals.some((symbol) => symbol.name === wanted),
  };
}

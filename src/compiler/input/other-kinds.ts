import { errorAt, type Diagnostic } from '../diagnostics';
import type { MessageCode } from '../messages/catalogue';
import { SHADER_HEADER } from './mask';
import { rangeOfMatch, type Pasted } from './pasted';

const OTHER_LANGUAGES: [RegExp, MessageCode][] = [
  [/\bvoid\s+mainImage\b/, 'pasted-shadertoy'],
  [/\busing\s+(?:Unity\w+|System)\b|:\s*MonoBehaviour\b/, 'pasted-csharp'],
  [/\bgl_(?:FragColor|FragCoord|Position)\b|#version\s+\d/, 'pasted-glsl'],
];

/** Each part of a shader, with the blocks that belong around it. */
const PARTS: [RegExp, string[]][] = [
  [/\b(?:Properties|SubShader)(?=\s*\{)/i, []],
  [/\bPass(?=\s*\{)/i, ['SubShader']],
  [/#pragma\s+surface\b/, ['SubShader']],
  [/\b(?:CG|HLSL)PROGRAM\b/, ['SubShader', 'Pass']],
];

export function explainOtherLanguage({ file, code }: Pasted): Diagnostic | undefined {
  if (SHADER_HEADER.test(code)) return undefined;
  for (const [pattern, message] of OTHER_LANGUAGES) {
    const found = pattern.exec(code);
    if (found) return errorAt(rangeOfMatch(file, found), message);
  }
}

/** A Pass, a SubShader or a program without the shader around it. */
export function explainLonePart({ file, text, code }: Pasted): Diagnostic | undefined {
  if (/\bShader\b/i.test(code)) return undefined;
  for (const [pattern, inner] of PARTS) {
    const found = pattern.exec(code);
    if (!found) continue;
    const at = rangeOfMatch(file, found);
    const unopened = code.split('}').length - code.split('{').length;
    if (unopened > 0) return errorAt(at, 'start-cut-off');
    // Anything else in front may be a misspelt `Shader`, which the parser reports better.
    if (code.slice(0, at.start).includes('{')) return undefined;

    const blocks = ['Shader "Custom/Pasted"', ...inner];
    const [start, end] = [text.length - text.trimStart().length, text.trimEnd().length];
    const fix = [
      { file, start, end: start, text: blocks.map((block) => `${block} {\n`).join('') },
      { file, start: end, end, text: '\n}'.repeat(blocks.length) },
    ];
    return errorAt(at, 'lone-part', [found[0]], fix);
  }
}

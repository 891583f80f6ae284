import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readableText } from '../compiler/input/prepare';
import type { ProjectSource } from '../compiler/service/project';
import { includesOf } from '../sketch/includes';
import { extensionOf } from '../sketch/names';
import { findFile, readText, shadersIn, unityProjectOf } from './disk';

/** One of the two groups is the name of a shader. */
const BORROWING = /\bUsePass\s*"([^"\r\n]+)\/[^"/\r\n]*"|\bFallback\s*"([^"\r\n]+)"/gi;

/** Gathers what each shader needs from the disk, reading no file twice. Files are known by their absolute paths. */
export class Sources {
  private readonly texts = new Map<string, string>();
  /** Shaders by name, for each place that has been searched. */
  private readonly indices = new Map<string, Map<string, string>>();

  /** @param checked Every shader of this run. */
  constructor(private readonly checked: string[]) {}

  of(shader: string): ProjectSource {
    const main = resolve(shader);
    const project = unityProjectOf(main);
    const reached = new Set([main]);
    for (const path of reached) {
      const text = readableText(this.read(path));
      const folders = [dirname(path), ...(project ? [project, join(project, 'Assets')] : []), dirname(main)];
      const found = [
        ...includesOf(text).map((include) => folders.map((folder) => findFile(folder, include)).find(Boolean)),
        ...[...text.matchAll(BORROWING)].map(([, used, fallback = '']) =>
          this.shaderNamed(used ?? fallback, main, project),
        ),
      ];
      for (const other of found) if (other) reached.add(other);
    }
    return { main, files: Object.fromEntries([...reached].map((path) => [path, this.read(path)])) };
  }

  private read(path: string): string {
    const text = this.texts.get(path) ?? readText(path);
    this.texts.set(path, text);
    return text;
  }

  private shaderNamed(name: string, main: string, project: string | undefined): string | undefined {
    const folder = dirname(main);
    return (
      this.index(`beside ${folder}`, () => readdirSync(folder).map((file) => join(folder, file))).get(name) ??
      this.index('checked', () => this.checked.map((path) => resolve(path))).get(name) ??
      (project && this.index(`under ${project}`, () => shadersIn(join(project, 'Assets'))).get(name))
    );
  }

  /** Of two shaders with one name, the first counts. */
  private index(place: string, list: () => string[]): Map<string, string> {
    const known = this.indices.get(place);
    if (known) return known;
    const shaders = list().filter((path) => extensionOf(path) === 'shader');
    const index = new Map(shaders.reverse().map((path) => [this.nameOf(path), path]));
    this.indices.set(place, index);
    return index;
  }

  /** A file that cannot be read has no name. That is no fault of the shader that is looking for another. */
  private nameOf(path: string): string {
    try {
      return /\bShader\s*"([^"\r\n]*)"/i.exec(this.read(path))?.[1] ?? '';
    } catch {
      return '';
    }
  }
}

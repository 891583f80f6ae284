import { element } from '../dom';

/** Gives none if the reader cancels. */
export function chooseFiles(attributes: { accept?: string; multiple?: boolean }): Promise<File[]> {
  const input = element('input', { type: 'file', ...attributes });
  input.click();
  return new Promise((resolve) => {
    for (const type of ['change', 'cancel']) input.addEventListener(type, () => resolve([...(input.files ?? [])]));
  });
}

/** Asks for an image, and gives its data URL. */
export async function chooseTexture(): Promise<string | undefined> {
  const [file] = await chooseFiles({ accept: 'image/*' });
  return file && (await import('./read-file')).readImageOrSayWhy(file);
}

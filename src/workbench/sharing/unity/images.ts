import { imageAddress, isPlainTexture, isSampleTexture, PLAIN_TEXTURES } from '../../../render/textures/names';
import { element } from '../../dom';

export interface ImageFile {
  extension: string;
  bytes: Uint8Array;
}

/** The formats that both a browser and Unity read, by their first byte. */
const SIGNATURES: Record<number, string> = { 0x89: 'png', 0xff: 'jpg', 0x47: 'gif', 0x42: 'bmp' };

/** A TGA file of one texel, which is little more than its header. */
function plainImage([red, green, blue, alpha]: readonly [number, number, number, number]): ImageFile {
  const header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 32, 8];
  return { extension: 'tga', bytes: new Uint8Array([...header, blue, green, red, alpha]) };
}

async function bytesAt(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function asPng(bytes: Uint8Array<ArrayBuffer>): Promise<ImageFile> {
  const bitmap = await createImageBitmap(new Blob([bytes]), { premultiplyAlpha: 'none' });
  const canvas = element('canvas', { width: bitmap.width, height: bitmap.height });
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  return { extension: 'png', bytes: await bytesAt(canvas.toDataURL()) };
}

/** A texture value as a file that Unity imports: the reader's own bytes, wherever Unity reads that format. */
export async function imageFileOf(texture: string): Promise<ImageFile | undefined> {
  if (isPlainTexture(texture)) return plainImage(PLAIN_TEXTURES[texture]);
  if (!texture.startsWith('data:') && !isSampleTexture(texture)) return undefined;
  const bytes = await bytesAt(imageAddress(texture));
  const extension = SIGNATURES[bytes[0] ?? 0];
  return extension ? { extension, bytes } : asPng(bytes);
}

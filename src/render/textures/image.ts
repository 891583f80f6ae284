import { LIMITS } from '../../sketch/limits';
import { refusal } from '../error';
import { imageAddress, isSampleTexture } from './names';

export const isImage = (source: string): boolean => source.startsWith('data:') || isSampleTexture(source);

/** From a data URL or the name of a sample texture. Its size is known, and checked, before it is decoded. */
export async function loadImage(source: string): Promise<HTMLImageElement> {
  const isSample = isSampleTexture(source);
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(isSample ? new Error(`${source}.png`) : refusal('image-unreadable'));
    image.src = imageAddress(source);
  });
  const { naturalWidth: width, naturalHeight: height } = image;
  if (!width || !height) throw refusal('image-unreadable');
  if (Math.max(width, height) > LIMITS.imageSide) throw refusal('image-too-large', width, height, LIMITS.imageSide);
  return image;
}

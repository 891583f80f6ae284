import { address } from '../../i18n/address';

/** Unity's default textures, each one colour. Its name for none, the empty string, is grey. */
export const PLAIN_TEXTURES = {
  white: [255, 255, 255, 255],
  black: [0, 0, 0, 0],
  gray: [128, 128, 128, 128],
  grey: [128, 128, 128, 128],
  linearGray: [128, 128, 128, 128],
  linearGrey: [128, 128, 128, 128],
  bump: [128, 128, 255, 255],
  red: [255, 0, 0, 0],
} as const;

/** Ours: each is `public/textures/<name>.png`. */
export const SAMPLE_TEXTURES = [
  'foliage',
  'foliage-normal',
  'foliage-on-black',
  'fence',
  'alpha-ramp',
  'noise',
  'ramp',
  'bricks',
  'bricks-normal',
  'checker',
] as const;

export const isSampleTexture = (name: string): boolean => (SAMPLE_TEXTURES as readonly string[]).includes(name);

/** Of a data URL or a sample texture. */
export const imageAddress = (source: string): string =>
  source.startsWith('data:') ? source : address(`/textures/${source}.png`);

export const isPlainTexture = (name: string): name is keyof typeof PLAIN_TEXTURES =>
  Object.hasOwn(PLAIN_TEXTURES, name);

import { createHash } from 'node:crypto';
import { ARRIVAL_SCRIPT } from '../course/page/arrival';

/** Inline, it runs before the first paint, so the theme never flashes. */
export const THEME_SCRIPT = `{let t;try{t=localStorage.getItem('shaderwalk:theme')}catch{}document.documentElement.dataset.theme=t??(matchMedia('(prefers-color-scheme:dark)').matches?'dark':'light')}`;

const allowing = (script: string) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** Monaco needs inline styles, Pagefind WebAssembly, and textures and models `data:` and `blob:`. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' ${allowing(THEME_SCRIPT)} ${allowing(ARRIVAL_SCRIPT)}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "font-src 'self' data:",
  "connect-src 'self' data: blob:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

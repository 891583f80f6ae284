const token = (name: string) => `var(--${name})`;

export const INK = token('ink');
export const SOFT = token('ink-soft');
export const FAINT = token('line-strong');
export const RULE = token('line');
export const SURFACE = token('surface');
export const SUNKEN = token('surface-sunken');
export const STAGE = token('stage');
export const ACCENT = token('accent');

export const RED = token('term-red');
export const ORANGE = token('term-orange');
export const YELLOW = token('term-yellow');
export const GREEN = token('term-green');
export const TEAL = token('term-teal');
export const BLUE = token('term-blue');
export const PURPLE = token('term-purple');
export const PINK = token('term-pink');

/** A colour let through at this opacity. */
export const tint = (colour: string, opacity: number): string =>
  `color-mix(in srgb,${colour} ${Math.round(opacity * 100)}%,transparent)`;

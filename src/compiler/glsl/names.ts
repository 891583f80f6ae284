// HLSL allows names that GLSL keeps for itself.
const RESERVED = new Set(
  `attribute varying layout flat smooth invariant lowp mediump highp precision coherent restrict readonly writeonly
  resource atomic_uint patch sample subroutine common partition active asm union enum template this goto noinline public
  external long short fixed half double superp input output filter sizeof cast using buffer main
  radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt inversesqrt abs
  sign floor trunc round roundEven ceil fract mod modf min max clamp mix step smoothstep isnan isinf floatBitsToInt
  floatBitsToUint intBitsToFloat uintBitsToFloat length distance dot cross normalize faceforward reflect refract
  matrixCompMult outerProduct transpose determinant inverse lessThan lessThanEqual greaterThan greaterThanEqual equal
  notEqual any all not dFdx dFdy fwidth frexp ldexp fma SHADER_TYPE SHADER_NAME`.split(/\s+/),
);
const RESERVED_FAMILIES =
  /^([biudhf]?vec[234]|d?mat[234](x[234])?|[iu]?(sampler|image)([123]D|Cube|Buffer|External)\w*|(un)?pack\w+x(8|16)|texelFetch(Offset)?|texture(Size|Gather)|texture(Proj)?(Lod|Grad)?(Offset)?)$/;

/** The last three are the emitter's own. */
const RESERVED_PREFIXES = /^(gl_|GL_|_?webgl_|sw_|in_[A-Z]|vs_[A-Z])/;

/** Gives out GLSL names that stay as near to the HLSL ones as they can. */
export class Names {
  private readonly given = new Map<object, string>();
  private readonly taken = new Set<string>();
  /** The next number to try after each stem. */
  private readonly counts = new Map<string, number>();

  constructor(private readonly outer?: { has(name: string): boolean }) {}

  of(symbol: { name: string }): string {
    let name = this.given.get(symbol);
    if (name) return name;
    const stem = symbol.name
      .slice(0, 200)
      .replace(/[_:]{2,}/g, '_')
      .replace(RESERVED_PREFIXES, 'x$1')
      // three.js replaces names such as NUM_DIR_LIGHTS in any shader.
      .replace(/NUM_\w+|UNION_CLIPPING/, (word) => word.toLowerCase());
    const joint = stem.endsWith('_') ? '' : '_';
    name = stem;
    let count = this.counts.get(stem) ?? 2;
    for (; this.has(name) || RESERVED.has(name) || RESERVED_FAMILIES.test(name); count++) {
      name = RESERVED_FAMILIES.test(stem) ? `x${count}${stem}` : stem + joint + count;
    }
    this.counts.set(stem, count);
    this.given.set(symbol, name);
    this.taken.add(name);
    return name;
  }

  has(name: string): boolean {
    return this.taken.has(name) || (this.outer?.has(name) ?? false);
  }
}

/** `CGPROGRAM` and its kin. The first group is the language. */
export const CODE_START = /^(CG|HLSL|GLSL)(PROGRAM|INCLUDE)$/;
export const CODE_END = /^END(CG|HLSL|GLSL)$/;

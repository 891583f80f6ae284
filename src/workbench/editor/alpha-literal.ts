import { coloursIn } from '../../compiler/service/colours';
import { numberAt, type NumberLiteral } from '../../compiler/service/numbers';

/** The alpha of the colour that begins at `head`, where that is one number and no expression. */
export function alphaLiteral(line: string, head: number): NumberLiteral | undefined {
  const colour = coloursIn(line).find((one) => one.head === head);
  const comma = colour && /^\s*,\s*(?=[\d.]+[fh]?\s*\))/i.exec(line.slice(colour.end));
  return comma ? numberAt(line, colour.end + comma[0].length) : undefined;
}

import svgpath from 'svgpath';

function operands(...numbers: number[]): string {
  return numbers.map((value) => Math.round(value * 100) / 100).join(' ');
}

/** SVG path data as a PDF's path operators, which know only lines and cubic curves. */
export function pathOperators(d: string): string {
  const operators: string[] = [];
  svgpath(d)
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _, x, y) => {
      const [command, ...numbers] = segment;
      const [a = 0, b = 0, endX = 0, endY = 0] = numbers;
      if (command === 'M') operators.push(`${operands(a, b)} m`);
      else if (command === 'L') operators.push(`${operands(a, b)} l`);
      else if (command === 'H') operators.push(`${operands(a, y)} l`);
      else if (command === 'V') operators.push(`${operands(x, a)} l`);
      else if (command === 'C') operators.push(`${operands(...numbers)} c`);
      else if (command === 'Q') {
        const controls = [x + 2 * a, y + 2 * b, endX + 2 * a, endY + 2 * b].map((sum) => sum / 3);
        operators.push(`${operands(...controls, endX, endY)} c`);
      } else operators.push('h');
    });
  return operators.join(' ');
}

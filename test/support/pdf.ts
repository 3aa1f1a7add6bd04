import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';

const MILLIMETRES = 25.4 / 72;

type Matrix = number[];

function times([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export type PdfPage = Awaited<ReturnType<typeof readPdf>>[number];

/** A PDF as another program reads it. Lengths are in millimetres, from the top left. */
export async function readPdf(bytes: Uint8Array) {
  const { OPS } = await getResolvedPDFJS();
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1)));
  return Promise.all(
    pages.map(async (page) => {
      const [width, height] = page.view.slice(2).map((points) => points * MILLIMETRES);
      const place = ([, , , , x, y]: Matrix) => ({ x: x * MILLIMETRES, y: height - y * MILLIMETRES });
      const lines = (await page.getTextContent()).items
        .filter((item) => 'str' in item)
        .filter((item) => item.str.trim() !== '')
        .map(({ str, transform, width: length }) => {
          const size = Math.hypot(transform[0], transform[1]);
          const along = (share: number) => place(times(transform, [1, 0, 0, 1, (share * length) / size, 0]));
          return { text: str, start: along(0), middle: along(0.5), end: along(1), upwards: transform[1] > 0.01 };
        });

      /** The box round each path, and the number of pictures. */
      async function drawing() {
        const { fnArray, argsArray } = await page.getOperatorList();
        const saved: Matrix[] = [];
        let matrix = [1, 0, 0, 1, 0, 0];
        const boxes: { left: number; top: number; right: number; bottom: number }[] = [];
        fnArray.forEach((operator, index) => {
          if (operator === OPS.save) saved.push(matrix);
          if (operator === OPS.restore) matrix = saved.pop() ?? matrix;
          if (operator === OPS.transform) matrix = times(matrix, argsArray[index]);
          const bounds = operator === OPS.constructPath && argsArray[index][2];
          if (!bounds) return;
          const [a, b] = [0, 2].map((at) => place(times(matrix, [1, 0, 0, 1, bounds[at], bounds[at + 1]])));
          const [[left, right], [top, bottom]] = [
            [a.x, b.x],
            [a.y, b.y],
          ].map((ends) => ends.sort((p, q) => p - q));
          boxes.push({ left, top, right, bottom });
        });
        return { boxes, pictures: fnArray.filter((operator) => operator === OPS.paintImageXObject).length };
      }

      return {
        width,
        height,
        lines,
        text: lines
          .map((line) => line.text)
          .join(' ')
          .replace(/\s+/g, ' '),
        drawing,
      };
    }),
  );
}

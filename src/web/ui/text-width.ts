const SIZE = 100;
let ruler: CanvasRenderingContext2D | null = null;
let family = '';

/** In ems of the page's bold type. */
export function widthOf(text: string): number {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return text.length / 2;
  family ||= getComputedStyle(document.body).fontFamily;
  ruler.font = `700 ${SIZE}px ${family}`;
  return ruler.measureText(text).width / SIZE;
}

/** The least width in which no word of these is broken. */
export function widestWord(texts: readonly string[]): number {
  return Math.max(...texts.flatMap((text) => text.replaceAll('-', '- ').split(/\s/)).map(widthOf));
}

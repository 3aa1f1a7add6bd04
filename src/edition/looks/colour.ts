/** "#a33" or "#aa3333". */
export function isColour(text: string): boolean {
  return /^#([\da-f]{3}){1,2}$/i.test(text);
}

export function longColour(colour: string): string {
  return (colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour).toLowerCase();
}

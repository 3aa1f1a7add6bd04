/** Where the page finds an icon's path data: a route of the server, and a file of the static site. */
export function iconPath(name: string): string {
  return `emblems/${name}.txt`;
}

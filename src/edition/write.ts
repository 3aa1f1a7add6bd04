import { Document, isMap, isScalar, isSeq, visit } from 'yaml';

/**
 * An edition, or a draft of one, as YAML with a card to a line. Names such as `No` and `007` are quoted, so that
 * other programs read them as text too.
 */
export function writeEdition(edition: object): string {
  const document = new Document(edition, { compat: 'yaml-1.1', aliasDuplicateObjects: false });
  visit(document, (_, node, ancestors) => {
    if ((isMap(node) || isSeq(node)) && isSeq(ancestors.at(-1))) node.flow = true;
  });
  const board = document.get('board', true);
  if (isScalar(board)) board.type = 'BLOCK_LITERAL';
  return document.toString({ lineWidth: 0 });
}

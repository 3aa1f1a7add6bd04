import { defineWords } from '../i18n/catalogue.js';

/** Said to programs, over HTTP. */
export const httpWords = defineWords('http', {
  badAfter: '"after" must be a whole number, 0 or more.',
  tooLarge: 'The body is too large. The limit is {move} kB for a move, and {table} MB for a new table.',
  malformed: 'The request is malformed.',
  noBody: 'The request has no body. Send JSON.',
  tooDeep: 'The JSON is nested more deeply, or has more values, than any request.',
  notJson: 'The body is not JSON, or is cut off.',
  notBuilt: 'The page has not been built. Run "npm run build".',
  noRoute: 'There is nothing at this address. /api/openapi.json lists the routes.',
});

export const passwordWords = defineWords('serverPassword', {
  needed: 'This server asks for a password before it makes a table.',
  wrong: "That is not this server's password.",
  tooMany: 'Too many wrong passwords have been tried from your address.',
});

// The JSON Schemas of what the HTTP routes send, read from the types that the rules are compiled against.
import { fileURLToPath } from 'node:url';
import { createGenerator } from 'ts-json-schema-generator';
import { writeIfChanged } from '../write-if-changed.mjs';

const routes = new URL('../../src/server/routes/', import.meta.url);
const {
  definitions: { ApiTypes: _list, ...definitions },
} = createGenerator({
  path: fileURLToPath(new URL('api-types.ts', routes)),
  tsconfig: fileURLToPath(new URL('../../tsconfig.json', import.meta.url)),
  skipTypeCheck: true,
  // Later releases may add fields, and a client made from this document must not refuse them.
  additionalProperties: true,
  encodeRefs: false,
}).createSchema('ApiTypes');

// OpenAPI 3.1 spells tuples in the later way, and keeps its schemas elsewhere. Every number in a game is whole.
const text = JSON.stringify(definitions, (key, value) => {
  // A generic type's name is no legal name for a schema, so it is written out where it is used.
  if (key.includes('<')) return undefined;
  if (value?.$ref?.includes('<')) return definitions[value.$ref.replace('#/definitions/', '')];
  if (key === '$ref') return value.replace('#/definitions/', '#/components/schemas/');
  if (value === 'number') return 'integer';
  return Array.isArray(value?.items) ? { ...value, items: undefined, prefixItems: value.items } : value;
});
writeIfChanged(
  new URL('api-types.generated.ts', routes),
  `export const API_TYPES: Record<string, object> = ${text};\n`,
);

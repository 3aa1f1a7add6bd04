export { type Deduction, PACK_NAMES, verdictsOf } from './cards-sheet.js';

export { checkEdition as default } from '../../edition/check/check.js';

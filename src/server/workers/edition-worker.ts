export { checkEdition as default } from '../../edition/check.js';

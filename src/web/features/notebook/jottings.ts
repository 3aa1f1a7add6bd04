export { mergeSaved, readOwnNotes as readJottings } from './own-notes.js';

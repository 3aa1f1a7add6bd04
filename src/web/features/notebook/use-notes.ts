export { useNotes } from '../../../games/clou/ui/notebook/use-notes.js';

import type { PowerRules } from './power.js';
import { indomitableWillWords } from './words.js';

export const INDOMITABLE_WILL: PowerRules = { targets: [], answers: 'negate', words: indomitableWillWords };

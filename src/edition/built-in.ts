export { BUILT_IN } from '../games/registries/built-in.js';

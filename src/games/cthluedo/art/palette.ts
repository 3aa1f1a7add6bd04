import type { Palette } from '../../../art/theme.js';
import { CTHLUEDO } from '../traits.js';

export const PALETTE: Palette = {
  face: CTHLUEDO.displayFace,
  ink: '#0d1620',
  paper: '#eadfc3',
  accent: '#58b09c',
  lamp: '#f5d98a',
  blood: '#9c2f2f',
  corridor: '#465e69',
  floorShade: 0.26,
};

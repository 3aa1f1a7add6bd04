import type { Palette } from '../../../art/theme.js';
import { CLOU } from '../traits.js';

export const PALETTE: Palette = {
  face: CLOU.displayFace,
  ink: '#17191d',
  paper: '#f4f1e8',
  accent: '#f2a93b',
  lamp: '#ffc861',
  blood: '#d8432f',
  corridor: '#565b64',
  floorShade: 0.16,
};

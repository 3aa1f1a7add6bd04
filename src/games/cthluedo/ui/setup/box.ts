import type { Box } from '../../../../web/features/setup/games.js';
import { cthluedoBoxWords } from './box-words.js';

export const cthluedoBox: Box = {
  tagline: cthluedoBoxWords.tagline(),
  pitch: () => cthluedoBoxWords.pitch(),
  byline: cthluedoBoxWords.byline(),
  credit: cthluedoBoxWords.credit(),
};

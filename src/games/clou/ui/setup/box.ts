import { card } from '../../../../i18n/message.js';
import type { Box } from '../../../../web/features/setup/games.js';
import styles from './box.module.css';
import { clouBoxWords } from './box-words.js';

export const clouBox: Box = {
  tagline: clouBoxWords.tagline(),
  pitch({ victim, missing }) {
    if (missing) return clouBoxWords.pitchMissing({ missing: card(missing) });
    return victim ? clouBoxWords.pitch({ victim: card(victim) }) : clouBoxWords.pitchUnnamed();
  },
  byline: clouBoxWords.byline(),
  credit: clouBoxWords.credit(),
  lid: styles.lid,
};

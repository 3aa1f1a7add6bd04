import { defineWords } from '../i18n/catalogue.js';

export const kitFaultWords = defineWords('kitFault', {
  unprintable: `{kind, select, title {The title "{name}"} victim {The victim "{name}"} text {The text of "{name}"} other {The name "{name}"}} has {letters}, which none of the kit's fonts can print. A blank is left to fill in by hand.`,
  fontsOffline:
    'You seem to be offline, and this kit needs fonts that are not on this device yet. Fonts for Arabic, Hebrew, Chinese, Japanese, Korean, Devanagari and Thai are fetched when first printed. Connect, and try again.',
  /** Also under the edition maker's heading "The cards". */
  emblemsOffline:
    'You seem to be offline, and some of these cards’ emblems are not on this device yet. Connect, or choose others.',
  damagedPicture: 'The picture of "{name}" is damaged. Save it again as a PNG or JPEG.',
});

import { defineWords } from '../../../../i18n/catalogue.js';

export const cthluedoRoomWords = defineWords('cthluedoRoom', {
  /** In these three, `players` is one name or several joined by "or". */
  mayNegate: '{power} has been announced. {players} may stop it with Indomitable Will.',
  mayReact: '{piece} is attacked. {players} may play a Power before the blow falls.',
  mayRise: '{players} may rise with Not Dead. It can be played later too, but the game may end first.',
  alwaysPassHint:
    'Answers questions about Powers for you, after the same pause whatever you hold. Not Dead is still played.',
});

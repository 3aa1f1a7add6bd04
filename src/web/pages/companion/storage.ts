import { stored } from '../../ui/storage.js';
import { NO_GAME, savedGameFrom } from './saved-game.js';
import { isSetUpDraft, type SetUpDraft } from './set-up-draft.js';

export const storedSavedGame = stored({ name: 'companion', version: 1, fallback: NO_GAME, read: savedGameFrom });

/** Checked against the notes where it is used. */
export const storedTurn = stored<unknown>({ name: 'companion-turn', version: 1, fallback: null, read: (data) => data });

export const storedSetUp = stored<SetUpDraft | null>({
  name: 'companion-set-up',
  version: 1,
  fallback: null,
  read: (data) => (isSetUpDraft(data) ? data : undefined),
});

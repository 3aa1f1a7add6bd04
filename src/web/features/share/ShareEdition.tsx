import type { ReactElement } from 'react';
import type { Edition } from '../../../edition/edition.js';
import { TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { LinkButton } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { HeldLink } from './HeldLink.js';
import { editionPath } from './links.js';
import { shareWords } from './words.js';

export default function ShareEdition({ edition, onClose }: { edition: Edition; onClose: () => void }): ReactElement {
  return (
    <Dialog title={t(shareWords.shareEdition())} onClose={onClose}>
      <div className="stack">
        <HeldLink label={shareWords.editionLink()} path={editionPath(edition)} edition={edition} />
        {TRAITS[edition.game].hasSuggestions && (
          <LinkButton href={editionPath(edition, '/cases')}>{t(shareWords.editionCases())}</LinkButton>
        )}
      </div>
    </Dialog>
  );
}

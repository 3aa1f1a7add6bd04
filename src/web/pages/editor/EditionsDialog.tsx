import type { ReactElement } from 'react';
import { PACKS } from '../../../edition/limits.js';
import { EDITION_STYLES } from '../../../games/registries/edition-styles.js';
import { TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { list } from '../../../i18n/message.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Glyph } from '../../ui/Glyph.js';
import { cardsOf, type Draft } from './draft.js';
import styles from './EditionsDialog.module.css';
import { shelfWords } from './words.js';

interface EditionsDialogProps {
  readonly editions: readonly Draft[];
  readonly onOpen: (edition: Draft) => void;
  readonly onRemove: (edition: Draft) => void;
  readonly onClose: () => void;
}

const NAMES_SHOWN = 4;

const titleOf = ({ title, game }: Draft): string => title.trim() || t(EDITION_STYLES[game].title);

function contentsOf(edition: Draft): string {
  const cards = PACKS.flatMap((pack) => cardsOf(edition, pack));
  return t(
    shelfWords.contents({
      game: TRAITS[edition.game].title,
      cards: cards.length,
      photos: cards.filter((card) => card.picture).length,
    }),
  );
}

/** The shelf: every edition in this browser but the one that is open. */
export function EditionsDialog({ editions, onOpen, onRemove, onClose }: EditionsDialogProps): ReactElement {
  return (
    <Dialog title={t(shelfWords.title())} onClose={onClose}>
      <p className="soft">{t(shelfWords.help({ count: editions.length }))}</p>
      <ul className={styles.shelf}>
        {[...editions.entries()].map(([place, edition]) => (
          <li key={place}>
            <Button className={styles.edition} onClick={() => onOpen(edition)}>
              <strong>{titleOf(edition)}</strong>
              <span>{contentsOf(edition)}</span>
              <span className="soft">
                {t(
                  list(
                    cardsOf(edition, 'suspects')
                      .slice(0, NAMES_SHOWN)
                      .map(({ name }) => name),
                    'commas',
                  ),
                )}
              </span>
            </Button>
            <Button
              variant="quiet"
              aria-label={t(shelfWords.remove({ title: titleOf(edition) }))}
              onClick={() => onRemove(edition)}
            >
              <Glyph name="close" />
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

import type { ReactElement } from 'react';
import { nounOf } from '../../../edition/check/faults.js';
import { longGameWarning } from '../../../edition/check/long-game.js';
import { PACKS } from '../../../edition/limits.js';
import { t } from '../../../i18n/format.js';
import { Button, FileButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Notice } from '../../ui/Notice.js';
import styles from './CastPanel.module.css';
import type { PanelProps } from './CrimePanel.js';
import { cardsOf } from './draft.js';
import type { Import, SheetToReview } from './import.js';
import { NameList } from './NameList.js';
import { listsToBorrow, SETTINGS, withSetting } from './settings.js';
import shared from './shared.module.css';
import { editorWords } from './words.js';

export const SHEET_TYPES = '.xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt';

interface CastProps extends PanelProps {
  readonly onImport: (pasted: Import | SheetToReview) => void;
  readonly onFile: (file: File) => void;
}

export function CastPanel({ onFile, ...props }: CastProps): ReactElement {
  const { draft, change } = props;
  const [suspects, weapons, rooms] = [cardsOf(draft, 'suspects'), cardsOf(draft, 'weapons'), cardsOf(draft, 'rooms')];
  const warning = longGameWarning({ game: draft.game, suspects, weapons, rooms });
  const open = listsToBorrow(draft);
  const last = open.at(-1);
  const borrow = open.length > 1 ? editorWords.borrowBoth : editorWords.borrow;
  return (
    <section className="panel stack">
      <div className={shared.head}>
        <h2>{t(editorWords.cast())}</h2>
        <FileButton accept={SHEET_TYPES} onFile={onFile}>
          {t(editorWords.useSheet())}
        </FileButton>
      </div>
      <p className="soft">{t(editorWords.castHelp())}</p>
      <div className={shared.fields}>
        {PACKS.map((pack) => (
          <NameList key={pack} pack={pack} {...props} />
        ))}
      </div>
      {last && (
        <fieldset className="field">
          <legend className="field-hint">{t(borrow({ noun: nounOf(draft.game, last) }))}</legend>
          <div className={classes('row', styles.ideas)}>
            {SETTINGS.map((setting) => (
              <Button key={setting.label.code} onClick={() => change((before) => withSetting(before, setting))}>
                {t(setting.label)}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      {warning && <Notice>{t(warning)}</Notice>}
    </section>
  );
}

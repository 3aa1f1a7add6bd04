import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { t } from '../../i18n/format.js';
import { storageTrouble } from '../transport/storage-trouble.js';
import { Button } from '../ui/Button.js';
import { Glyph } from '../ui/Glyph.js';
import { Notice } from '../ui/Notice.js';
import { uiWords } from '../ui/words.js';
import styles from './StorageNotice.module.css';
import { appWords } from './words.js';

/** Says, over any screen and until it is closed, that games are no longer being saved. */
export function StorageNotice(): ReactNode {
  const { trouble } = useSyncExternalStore(storageTrouble.subscribe, storageTrouble.get);
  const [read, setRead] = useState(false);
  if (!trouble || read) return null;
  return (
    <Notice tone="error" className={styles.notice}>
      <p>{t(appWords.storage({ trouble }))}</p>
      <Button variant="quiet" aria-label={t(uiWords.close())} onClick={() => setRead(true)}>
        <Glyph name="close" />
      </Button>
    </Notice>
  );
}

import { type ReactElement, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { language, showsOriginalNames } from '../../../i18n/language.js';
import { LANGUAGE_TAGS, LANGUAGES } from '../../../i18n/languages.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Switch } from '../../ui/fields.js';
import { Notice } from '../../ui/Notice.js';
import { type Choice, choose } from './choice.js';
import styles from './LanguageDialog.module.css';
import { languageWords } from './words.js';

export default function LanguageDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [failed, setFailed] = useState(false);
  const change = (part: Choice): void =>
    void choose({ tag: language(), originalNames: showsOriginalNames(), ...part }).then(onClose, () => setFailed(true));
  return (
    <Dialog title={t(languageWords.title())} onClose={onClose}>
      <div className={styles.languages} translate="no">
        {LANGUAGE_TAGS.filter((tag) => LANGUAGES[tag].name).map((tag) => (
          <Button
            key={tag}
            lang={tag}
            variant={tag === language() ? 'primary' : 'plain'}
            aria-pressed={tag === language()}
            onClick={() => change({ tag })}
          >
            {LANGUAGES[tag].name}
          </Button>
        ))}
      </div>
      {failed && <Notice tone="error">{t(languageWords.unreachable())}</Notice>}
      {language() !== 'en' && (
        <Switch
          label={t(languageWords.originalNames())}
          hint={t(languageWords.originalNamesHint())}
          checked={showsOriginalNames()}
          onChange={(originalNames) => change({ originalNames })}
        />
      )}
      <p className="field-hint">{t(languageWords.modelMade({ file: 'docs/languages.md' }))}</p>
    </Dialog>
  );
}

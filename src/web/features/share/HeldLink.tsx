import type { ReactElement } from 'react';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { type Message, sentences } from '../../../i18n/message.js';
import { useAddress } from '../../transport/address.js';
import { CopyField } from '../../ui/CopyField.js';
import { linkTo } from '../../ui/navigation.js';
import { hasPhotos } from './links.js';
import { shareWords } from './words.js';

/** A link that holds what it shows. */
export function HeldLink({ label, path, edition }: { label: Message; path: string; edition: Edition }): ReactElement {
  const { origin, reach } = useAddress();
  const remarks = [
    shareWords.allInLink(),
    ...(hasPhotos(edition) ? [shareWords.noPhotos()] : []),
    ...(reach === 'local' ? [shareWords.thisComputer()] : []),
  ];
  return (
    <div>
      <CopyField label={t(label)} text={linkTo(path, origin)} />
      <p className="field-hint">{t(sentences(...remarks))}</p>
    </div>
  );
}

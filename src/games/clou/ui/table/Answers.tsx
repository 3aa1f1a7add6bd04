import type { ReactNode } from 'react';
import { t } from '../../../../i18n/format.js';
import { card } from '../../../../i18n/message.js';
import { FaceToken } from '../../../../web/features/game/Face.js';
import { optionsOf } from '../../../../web/features/game/options.js';
import type { ActingProps } from '../../../../web/features/table/actions/action.js';
import { Button } from '../../../../web/ui/Button.js';
import type { ClouView } from '../../rules/types.js';
import { clouTableWords } from './words.js';

export function Answers({ openGame, acting }: ActingProps<ClouView>): ReactNode {
  return optionsOf(openGame.snapshot.options, 'show').map((move) => (
    <Button key={move.card} variant="primary" onClick={() => acting.play(move)}>
      <FaceToken edition={openGame.setup.edition} name={move.card} />
      {t(clouTableWords.show({ card: card(move.card) }))}
    </Button>
  ));
}

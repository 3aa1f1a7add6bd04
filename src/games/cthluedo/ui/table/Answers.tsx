import type { ReactElement } from 'react';
import { t } from '../../../../i18n/format.js';
import { card } from '../../../../i18n/message.js';
import { optionsOf } from '../../../../web/features/game/options.js';
import type { ActingProps } from '../../../../web/features/table/actions/action.js';
import { FaceDown } from '../../../../web/features/table/board/FaceDown.js';
import { Button } from '../../../../web/ui/Button.js';
import type { CthluedoView } from '../../rules/types.js';
import { isOut } from './basics.js';
import { cthluedoTableWords } from './words.js';

export function Answers({ openGame, view, acting }: ActingProps<CthluedoView>): ReactElement {
  const { options } = openGame.snapshot;
  const takes = optionsOf(options, 'take');
  const [pass] = optionsOf(options, 'pass');
  const [power] = optionsOf(options, 'power');
  const aimed = power && ('room' in power || 'cultist' in power);
  return (
    <>
      {takes.map((move) => (
        <Button key={move.index} variant="primary" onClick={() => acting.play(move)}>
          <FaceDown />
          {t(takes.length === 1 ? cthluedoTableWords.takeOnly() : cthluedoTableWords.take({ number: move.index + 1 }))}
        </Button>
      ))}
      {power && (pass || isOut(view, power.by)) && (
        <Button variant="primary" onClick={() => (aimed ? acting.open('power') : acting.play(power))}>
          {t((aimed ? cthluedoTableWords.aim : cthluedoTableWords.play)({ power: card(power.power) }))}
        </Button>
      )}
      {pass && (
        <Button variant={power || takes.length > 0 ? 'plain' : 'primary'} onClick={() => acting.play(pass)}>
          {t(cthluedoTableWords.pass())}
        </Button>
      )}
    </>
  );
}

import { type ReactNode, useEffect, useState } from 'react';
import { reasonOf } from '../../../../core/refusal.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import { useTable } from '../../../transport/table-context.js';
import { Switch } from '../../../ui/fields.js';
import { Notice } from '../../../ui/Notice.js';
import { ownEndpoint, pushObstacle, subscription } from './push.js';
import { slowWords } from './words.js';

export function PushSwitch(): ReactNode {
  const { mirror, link } = useTable();
  const [endpoint, setEndpoint] = useState<string>();
  const [fault, setFault] = useState<Message | null>(null);
  const [wanted, setWanted] = useState<boolean | null>(null);
  useEffect(() => {
    if (!pushObstacle()) ownEndpoint().then(setEndpoint, () => {});
  }, []);
  if (!mirror.info.settings.slow || mirror.own.length === 0) return null;

  const turn = async (on: boolean): Promise<Message | null> => {
    if (!on) {
      const ended = await link.request({ type: 'unsubscribe', endpoint: endpoint ?? '' });
      return ended.ok ? null : reasonOf(ended.refusal);
    }
    // Safari asks only while the tap is fresh, so nothing may be awaited before this.
    if ((await Notification.requestPermission()) !== 'granted') return slowWords.blocked();
    const key = await link.request({ type: 'pushKey' });
    if (!key.ok) return reasonOf(key.refusal);
    const to = await subscription(key.value);
    setEndpoint(to.endpoint);
    const begun = await link.request({ type: 'subscribe', to });
    return begun.ok ? null : reasonOf(begun.refusal);
  };
  const change = async (on: boolean): Promise<void> => {
    if (wanted !== null) return;
    setWanted(on);
    setFault(await turn(on).catch(() => slowWords.failed()));
    setWanted(null);
  };
  const obstacle = pushObstacle();
  return (
    <>
      <Switch
        label={t(slowWords.push())}
        hint={t(slowWords.pushHint())}
        checked={wanted ?? mirror.own.some(({ pushTo }) => pushTo?.some((each) => each === endpoint))}
        disabled={obstacle !== null}
        onChange={change}
      />
      {obstacle && <Notice>{t(obstacle)}</Notice>}
      {fault && !obstacle && <Notice tone="error">{t(fault)}</Notice>}
    </>
  );
}

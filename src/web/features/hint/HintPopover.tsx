import { Popover } from 'radix-ui';
import { type ReactElement, Suspense, use, useRef, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Glyph } from '../../ui/Glyph.js';
import { usePaced } from '../../ui/pace.js';
import { dismiss } from '../../ui/touch.js';
import { hints } from './games.js';
import styles from './Hint.module.css';
import { TipText } from './TipText.js';
import { CoachTip, type HintProps } from './tip.js';
import { hintWords } from './words.js';

function HintText(props: HintProps): ReactElement {
  const { setup, snapshot } = props.openGame;
  const coached = use(CoachTip);
  if (coached) return <TipText tip={coached} reader={snapshot.view.me} />;
  const GameHint = hints.use(setup.edition.game);
  return <GameHint {...props} />;
}

export default function HintPopover({ button, ...props }: HintProps & { readonly button: ReactElement }): ReactElement {
  const [open, setOpen] = useState(true);
  const content = useRef<HTMLDivElement>(null);
  const ready = usePaced(open, false);
  return (
    <Popover.Root
      open={open}
      onOpenChange={(wanted) => (wanted ? setOpen(true) : dismiss(content.current, () => setOpen(false)))}
    >
      <Popover.Trigger asChild>{button}</Popover.Trigger>
      {ready && (
        <Popover.Portal>
          <Popover.Content
            ref={content}
            className={classes('paper', styles.hint)}
            aria-label={t(hintWords.hint())}
            side="bottom"
            sideOffset={6}
            collisionPadding={8}
          >
            <div role="status">
              <Suspense>
                <HintText {...props} />
              </Suspense>
            </div>
            <Popover.Close asChild>
              <Button variant="quiet" aria-label={t(hintWords.close())}>
                <Glyph name="close" />
              </Button>
            </Popover.Close>
          </Popover.Content>
        </Popover.Portal>
      )}
    </Popover.Root>
  );
}

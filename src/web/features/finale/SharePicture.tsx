import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { parts, t } from '../../../i18n/format.js';
import { ART } from '../../ui/art/games.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { download, fileName } from '../../ui/files.js';
import { findCard } from '../game/cards.js';
import { basics } from '../game/games.js';
import type { OpenGame } from '../game/open-game.js';
import { tellResult } from '../table/actions/prompt.js';
import { finales } from './games.js';
import type { Poster } from './poster.js';
import styles from './SharePicture.module.css';
import { finaleWords } from './words.js';

interface Picture {
  readonly file: File;
  readonly url: string;
  readonly description: string;
}

/** It is for other people's eyes, so it names the winner even to the winner. */
async function posterOf({ setup, snapshot: { view, result }, standIns }: OpenGame): Promise<Poster> {
  const { edition } = setup;
  const { game, title } = edition;
  const [art, finale, { pieceOf, printingOf }] = await Promise.all([
    ART.load(game),
    finales.load(game),
    basics.load(game),
  ]);
  const crime = result && finale.crimeOf(setup, view, result, art);
  if (!crime) throw new Error('The game has no result to show');
  return {
    art,
    winner: result.winner === null ? null : findCard(edition, pieceOf(setup, view, result.winner)).card,
    headline: t(tellResult(setup, result, standIns)),
    cards: crime.faces.map((face) => printingOf(edition, face)),
    story: crime.story
      .map((sentence) => parts<string>(sentence, { b: (inside) => inside.join('') }).join(''))
      .join(' '),
    caption: t(finaleWords.caption({ title, rounds: view.round })),
  };
}

async function pictureOf(openGame: OpenGame): Promise<Picture> {
  const [poster, { drawPoster }] = await Promise.all([posterOf(openGame), import('./poster.js')]);
  const file = new File([await drawPoster(poster)], fileName(openGame.setup.edition.title, 'png'), {
    type: 'image/png',
  });
  return { file, url: URL.createObjectURL(file), description: `${poster.headline} ${poster.story}` };
}

function Ways({ file }: Picture): ReactElement {
  const files = [file];
  const shares = navigator.canShare?.({ files }) ?? false;
  const save = (): void => download(file.name, file, file.type);
  const share = (): void =>
    void navigator.share({ files }).catch((error: Error) => error.name !== 'AbortError' && save());
  return (
    <>
      <Button variant={shares ? 'plain' : 'primary'} onClick={save}>
        {t(finaleWords.save())}
      </Button>
      {shares && (
        <Button variant="primary" onClick={share}>
          {t(finaleWords.send())}
        </Button>
      )}
    </>
  );
}

function Preview({ openGame, onClose }: { readonly openGame: OpenGame; readonly onClose: () => void }): ReactElement {
  const [finished] = useState(openGame);
  const [picture, setPicture] = useState<Picture | 'failed' | null>(null);
  useEffect(() => {
    const drawing = pictureOf(finished);
    drawing.then(setPicture, () => setPicture('failed'));
    return () => void drawing.then(({ url }) => URL.revokeObjectURL(url)).catch(() => {});
  }, [finished]);
  const drawn = picture !== 'failed' && picture;
  return (
    <Dialog title={t(finaleWords.picture())} onClose={onClose} actions={drawn && <Ways {...drawn} />}>
      {drawn ? (
        <img className={styles.picture} src={drawn.url} alt={drawn.description} />
      ) : (
        <p role="status">{t(picture ? finaleWords.failed() : finaleWords.drawing())}</p>
      )}
    </Dialog>
  );
}

/** Shows the picture first: Safari shares only at once upon a tap, and drawing takes longer than that. */
export function SharePicture({ openGame }: { readonly openGame: OpenGame }): ReactNode {
  const [open, setOpen] = useState(false);
  if (!openGame.snapshot.view.revealed) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t(finaleWords.share())}</Button>
      {open && <Preview openGame={openGame} onClose={() => setOpen(false)} />}
    </>
  );
}

import { type ReactElement, useEffect, useState } from 'react';
import type { Refusal } from '../../../../core/refusal.js';
import type { SeatMove } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import type { OpenGame } from '../../../features/game/open-game.js';
import { TableScreen, type TableScreenProps } from '../../../features/table/TableScreen.js';
import { Button, LinkButton } from '../../../ui/Button.js';
import { classes } from '../../../ui/classes.js';
import badgeStyles from '../SeatBadge.module.css';
import { roomWords } from '../words.js';
import styles from './BigScreens.module.css';
import { CheerButtons } from './Cheers.js';
import { useParty } from './context.js';
import { Guessing } from './Guessing.js';
import { NextStep } from './Organiser.js';
import { PartyChat } from './PartyChat.js';
import { PartyMenu } from './PartyMenu.js';
import { Proposals } from './Proposals.js';
import { AudienceResults } from './Results.js';
import { partyWords } from './words.js';

/** The guest's notebook is the team's, or their own in the audience; and only a captain's moves are moves. */
function useGuestGame(given: OpenGame, proposing: boolean): OpenGame {
  const { hall, party } = useParty();
  const { link, notes, open } = hall;
  const { me, notesVersion } = party;
  useEffect(() => {
    if (me !== null && open && notesVersion > 0) link.refreshNotes(me);
  }, [link, me, open, notesVersion]);
  if (me === null) return given;
  const propose = async (move: SeatMove): Promise<Refusal | null> => {
    const answer = await link.request({ type: 'party', asked: { act: 'propose', seen: given.snapshot.seen, move } });
    return answer.ok ? null : answer.refusal;
  };
  return {
    ...given,
    notes: notes.get(me) ?? '',
    keepsNotes: true,
    sharesNotes: party.plan.form === 'teams',
    saveNotes: (text) => link.saveNotes(me, text),
    play: proposing ? propose : given.play,
  };
}

/** The table's screen for teams, and for an audience and its players. */
export function PartyScreen(props: TableScreenProps): ReactElement {
  const { hall, party, guests, me, bigScreen, nameOf } = useParty();
  const { chat, table } = hall.mirror;
  const [read, setRead] = useState(chat.length);
  const [atCards, setAtCards] = useState(false);
  const captain = me?.seat == null ? null : (party.captains[me.seat] ?? null);
  const proposing = captain !== null && captain !== me?.id;
  const openGame = useGuestGame(props.openGame, proposing);
  const { result } = openGame.snapshot;
  const hasAudience = party.plan.form === 'audience';
  if (hasAudience && result && !atCards)
    return <AudienceResults openGame={openGame} onLeave={() => setAtCards(true)} />;

  const audience = hasAudience ? guests.filter(({ seat }) => seat === null) : [];
  const guessed = audience.filter((guest) => guest.guessed).length;
  const chatPanel = { label: t(roomWords.chat()), unread: chat.length - read, content: <PartyChat onRead={setRead} /> };
  return (
    <TableScreen
      {...props}
      openGame={openGame}
      endsSpentTurns={props.endsSpentTurns && !proposing}
      againstBots={props.againstBots && party.plan.form !== 'teams'}
      menu={() => <PartyMenu />}
      panels={bigScreen ? [] : [chatPanel]}
      seatBadge={(seat) => (
        <>
          {bigScreen && party.captains[seat] != null && (
            <span className={classes(badgeStyles.badge, styles.captain)}>
              {t(partyWords.captainBadge({ name: nameOf(party.captains[seat]) }))}
            </span>
          )}
          {props.seatBadge?.(seat)}
        </>
      )}
      notice={
        <>
          {props.notice}
          {captain !== null && <Proposals openGame={openGame} captain={captain} />}
          {bigScreen && audience.length > 0 && (
            <p className="soft">{t(partyWords.guessCount({ count: guessed, total: audience.length }))}</p>
          )}
        </>
      }
      extraActions={
        me?.seat === null && (
          <>
            <Guessing setup={openGame.setup} />
            <CheerButtons />
          </>
        )
      }
      idleActions={null}
      endingActions={
        !bigScreen && (
          <>
            {hasAudience && <Button onClick={() => setAtCards(false)}>{t(partyWords.ranking())}</Button>}
            <NextStep />
            <LinkButton href={`/review/${table}`}>{t(roomWords.review())}</LinkButton>
          </>
        )
      }
    />
  );
}

import { type ReactElement, useCallback } from 'react';
import { t } from '../../../../i18n/format.js';
import { sentences } from '../../../../i18n/message.js';
import type { StoryProps } from '../../../../web/features/review/game-review.js';
import { Columns, Section } from '../../../../web/features/review/Story.js';
import type { Race } from '../../analysis/review/race.js';
import { Breakthroughs } from './Breakthroughs.js';
import { RaceChart } from './RaceChart.js';
import { StudyNotice } from './StudyNotice.js';
import { SuggestionReviews } from './SuggestionReviews.js';
import { type Study, useStudy } from './use-study.js';
import { raceWords } from './words.js';

export function ClouStory({ record, positions, seen, seat, onSeat, onJump }: StoryProps): ReactElement {
  const { found, state } = useStudy(
    useCallback<Study<Race>>((studies, report) => studies.race(record, report), [record]),
  );
  const [race] = found;
  return (
    <>
      <Section title={raceWords.title()}>
        <p className="soft">{t(sentences(raceWords.lead(), race?.exact === false && raceWords.estimates()))}</p>
        {race ? <RaceChart setup={record} race={race} seen={seen} onJump={onJump} /> : <StudyNotice state={state} />}
      </Section>
      <Columns>
        {race && <Breakthroughs positions={positions} race={race} onJump={onJump} />}
        <SuggestionReviews record={record} seat={seat} onSeat={onSeat} onJump={onJump} />
      </Columns>
    </>
  );
}

import type { ReactElement } from 'react';
import { range } from '../../../core/lists.js';
import { type Edition, seatLimits } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { locale } from '../../../i18n/language.js';
import { FORMS, MOST_ROUNDS, type PartyPlan, suggestForm, suggestSeats } from '../../../protocol/party.js';
import { type Choice, Choices } from '../../ui/fields.js';
import { planWords } from './words.js';

const LENGTHS = [10, 15, 20, 30, 45];

interface PlanFieldsProps {
  readonly edition: Edition;
  /** The head count. With none, nothing is suggested. */
  readonly guests: number;
  readonly plan: PartyPlan;
  readonly onChange: (change: Partial<PartyPlan>) => void;
}

function numbers(values: readonly number[]): Choice<number>[] {
  return values.map((value) => ({ value, label: value.toLocaleString(locale()) }));
}

export function PlanFields({ edition, guests, plan, onChange }: PlanFieldsProps): ReactElement {
  const limits = seatLimits(edition);
  const suggested = guests > 0 && suggestForm(guests, limits.max);
  // On a phone, the last of three would be out of sight.
  const order = [...FORMS].sort((a, b) => Number(b === suggested) - Number(a === suggested));
  const forms = order.map((form) => {
    const name = planWords.formName({ form });
    const label = t(form === suggested ? planWords.suggested({ name, guests }) : name);
    return { value: form, label, hint: t(planWords.formText({ form })) };
  });
  return (
    <>
      <Choices
        label={t(planWords.form())}
        value={plan.form}
        options={forms}
        onChange={(form) => onChange({ form, seats: suggestSeats(form, guests, limits) })}
      />
      <Choices
        compact
        label={t(planWords.seats({ form: plan.form }))}
        hint={t(planWords.seatsHint())}
        value={plan.seats}
        options={numbers(range(limits.max + 1).slice(limits.min))}
        onChange={(seats) => onChange({ seats })}
      />
      {plan.form === 'tournament' && (
        <>
          <Choices
            compact
            label={t(planWords.rounds())}
            value={plan.rounds}
            options={numbers(range(MOST_ROUNDS + 1).slice(1))}
            onChange={(rounds) => onChange({ rounds })}
          />
          <Choices
            compact
            label={t(planWords.minutes())}
            hint={t(planWords.minutesHint())}
            value={plan.minutes}
            options={numbers(LENGTHS)}
            onChange={(minutes) => onChange({ minutes })}
          />
        </>
      )}
    </>
  );
}

import { type ComponentProps, type ReactElement, type ReactNode, useId, useReducer } from 'react';

interface Labelled {
  readonly label: string;
  /** Leaves the label to screen readers. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly error?: string | null;
  readonly className?: string;
}

interface ControlProps {
  readonly id: string;
  readonly className: string;
  readonly 'aria-describedby': string | undefined;
  readonly 'aria-invalid': boolean;
}

/** Draws a control again after each change, so that it goes back to its owner's value if the change was not taken. */
function useControlled<Value>(onChange: ((value: Value) => void) | undefined): (value: Value) => void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return (value) => {
    onChange?.(value);
    redraw();
  };
}

function Field(props: Labelled & { readonly control: (props: ControlProps) => ReactElement }): ReactElement {
  const { label, hideLabel, hint, error, className = '', control } = props;
  const id = useId();
  const note = error || hint;
  return (
    <div className={`field ${className}`}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {control({
        id,
        className: 'input',
        'aria-describedby': note ? `${id}-note` : undefined,
        'aria-invalid': !!error,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? 'field-error' : 'field-hint'} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

type TextProps<Tag extends 'input' | 'textarea'> = Labelled &
  Omit<ComponentProps<Tag>, 'onChange'> & { readonly onChange?: (text: string) => void };

export function TextField(props: TextProps<'input'>): ReactElement {
  const { label, hideLabel, hint, error, className, onChange, ...rest } = props;
  const change = useControlled(onChange);
  return (
    <Field
      {...{ label, hideLabel, hint, error, className }}
      control={(own) => <input {...own} {...rest} onChange={({ target }) => change(target.value)} />}
    />
  );
}

export function TextArea(props: TextProps<'textarea'>): ReactElement {
  const { label, hideLabel, hint, error, className, onChange, ...rest } = props;
  const change = useControlled(onChange);
  return (
    <Field
      {...{ label, hideLabel, hint, error, className }}
      control={(own) => <textarea {...own} {...rest} onChange={({ target }) => change(target.value)} />}
    />
  );
}

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly hint?: ReactNode;
  readonly disabled?: boolean;
}

interface Chooser<Value> {
  readonly value: Value | null;
  readonly options: readonly Choice<Value>[];
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
}

export function SelectField<Value extends string | number>(props: Labelled & Chooser<Value>): ReactElement {
  const { value, options, onChange, disabled, ...labelled } = props;
  const change = useControlled(onChange);
  const choose = (text: string): void => {
    const chosen = options.find((option) => String(option.value) === text);
    if (chosen) change(chosen.value);
  };
  return (
    <Field
      {...labelled}
      control={(own) => (
        <select {...own} value={value ?? ''} disabled={disabled} onChange={({ target }) => choose(target.value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    />
  );
}

/** Radio buttons drawn as cards or, if `compact`, as one strip. */
export function Choices<Value extends string | number>(
  props: Omit<Labelled, 'error'> & Chooser<Value> & { readonly compact?: boolean },
): ReactElement {
  const { label, hideLabel, hint, className = '', value, options, onChange, disabled, compact } = props;
  const name = useId();
  const change = useControlled(onChange);
  return (
    <fieldset className={`field ${compact ? 'choices-compact' : ''} ${className}`} disabled={disabled}>
      <legend className={hideLabel ? 'visually-hidden' : 'field-label'}>{label}</legend>
      <div className="choices-list">
        {options.map((option) => (
          <label
            key={option.value}
            className="choice"
            data-checked={option.value === value || undefined}
            data-disabled={option.disabled || undefined}
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => change(option.value)}
            />
            <span className="choice-text">
              <span className="field-label">{option.label}</span>
              {option.hint && <span className="field-hint">{option.hint}</span>}
            </span>
          </label>
        ))}
      </div>
      {hint && <p className="field-hint">{hint}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly hint?: ReactNode;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
}

export function Switch({ label, hint, checked, onChange, disabled }: SwitchProps): ReactElement {
  const change = useControlled(onChange);
  return (
    <label className="switch" data-disabled={disabled || undefined}>
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        disabled={disabled}
        onChange={({ target }) => change(target.checked)}
      />
      <span className="switch-text">
        <span className="field-label">{label}</span>
        {hint && <span className="field-hint">{hint}</span>}
      </span>
    </label>
  );
}

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { say } from "../app/words";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  onClick?: () => void;
  icon?: IconName;
  look?: "primary" | "quiet";
  /** Becomes `data-action`, by which tests find the button. */
  action?: string;
  disabled?: boolean;
  submit?: boolean;
  children?: ComponentChildren;
}

export function Button({ icon, look, action, submit, children, ...rest }: ButtonProps) {
  return (
    <button type={submit ? "submit" : "button"} class={`button ${look ?? ""}`} data-action={action} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: Omit<ButtonProps, "look"> & { icon: IconName; label: string }) {
  const { icon, label, action, submit, children, ...rest } = props;
  const type = submit ? "submit" : "button";
  return (
    <button type={type} class="icon-button" aria-label={label} title={label} data-action={action} {...rest}>
      <Icon name={icon} />
      {children}
    </button>
  );
}

interface FieldProps {
  label: string;
  about?: string;
  /** Why some of its values cannot be had. */
  note?: string | null;
  children: ComponentChildren;
}

/** A labelled row with a line of explanation, around one input or select. */
export function Field({ label, about, note, children }: FieldProps) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control comes as a child
    <label class="field">
      <span>
        <b>{label}</b>
        {about && <small>{about}</small>}
        {note && <small class="barred">{note}</small>}
      </span>
      {children}
    </label>
  );
}

interface SwitchProps extends Omit<FieldProps, "children"> {
  name: string;
  on: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ name, on, disabled, onChange, ...text }: SwitchProps) {
  return (
    <Field {...text}>
      <input
        type="checkbox"
        class="switch"
        name={name}
        checked={on}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </Field>
  );
}

interface OneOf<T> {
  value: T;
  choices: readonly T[];
  show: (value: T) => string;
  onChange: (value: T) => void;
}

type SelectProps<T> = OneOf<T> & { name: string; disabled?: boolean };

export function Select<T>({ name, value, choices, disabled, show, onChange }: SelectProps<T>) {
  const all = choices.includes(value) ? choices : [value, ...choices];
  return (
    <select
      name={name}
      value={String(value)}
      disabled={disabled}
      onChange={(event) => onChange(all[event.currentTarget.selectedIndex] as T)}
    >
      {all.map((choice) => (
        <option key={String(choice)} value={String(choice)}>
          {show(choice)}
        </option>
      ))}
    </select>
  );
}

interface ChoiceProps<T> extends OneOf<T> {
  label: string;
  /** "row" for a few short words, "tiles" for more than fit in one. */
  look?: "row" | "tiles";
}

export function Choice<T>({ label, value, choices, show, onChange, look = "row" }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class={`choice-${look}`}>
        {choices.map((choice) => (
          <label key={String(choice)}>
            <input
              type="radio"
              name={name}
              value={String(choice)}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            <b>{show(choice)}</b>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A `Choice` whose label is the message `words`, and whose choices are `WORDS.VALUE`. */
export function WordChoice<T extends string>({ words, ...choice }: Omit<OneOf<T>, "show"> & { words: string }) {
  return <Choice {...choice} label={say(words)} show={(value) => say(`${words}.${value}`)} />;
}

/** An `onChange` that writes to a signal. */
export function into<T>(target: Signal<T>): (value: T) => void {
  return (value) => {
    target.value = value;
  };
}

/** An `onSubmit` that keeps the browser from loading a page. */
export function submitting(action: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}

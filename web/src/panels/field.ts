/** One labelled control. Its value is always the text that a flag or a link would hold. */
import { make, sentence, setText, titled } from "../dom.ts";
import type { Choice, Setting } from "../types.ts";

export interface Spec {
  key: string;
  label: string;
  kind: "text" | "lines" | "menu" | "switch" | "share" | "button";
  help?: string;
  choices?: Choice[];
  /** What having no value is called: a menu's first entry, or a box's placeholder. */
  unset?: string;
  /** Whether it takes a whole row, and has its help written under it. */
  whole?: boolean;
  /** For a button that picks a file, the kinds that it takes. */
  accept?: string;
  /** Whether that button takes several. */
  repeats?: boolean | undefined;
  /** For a box that holds a list, what a menu beside it can add. */
  entries?: string[];
  /** A button beside it. */
  extra?: { icon: string; label: string; action(): void };
}

const CONTROLS: Record<Setting["kind"], Partial<Spec>> = {
  text: {},
  number: {},
  switch: { kind: "switch" },
  choice: { kind: "menu", unset: "Default", whole: false },
  fraction: { kind: "share" },
  colour: { unset: "ivory, #1c5bb8", whole: false },
  picture: { kind: "button", unset: "Choose…", accept: "image/*", whole: false },
  font: { kind: "button", unset: "Choose…", accept: ".ttf,.otf", whole: false },
  words: { kind: "button", unset: "Choose…", accept: ".txt,text/plain", whole: false },
};

/** The control that suits one of the engine's settings, with any of its looks overruled. */
export function specOf(setting: Setting, overrules: Partial<Spec> = {}): Spec {
  // A slider rests at nothing, so it does not suit a share that has a default.
  const kind = setting.kind === "fraction" && setting.default ? "text" : setting.kind;
  return {
    key: setting.key,
    label: titled(setting.key),
    kind: "text",
    help: setting.help,
    choices: setting.choices.map((name) => ({ name, title: titled(name) })),
    unset: setting.default ?? "default",
    whole: true,
    repeats: setting.repeats,
    ...CONTROLS[kind],
    ...overrules,
  };
}

let fieldCount = 0;

export class Field {
  readonly element: HTMLElement;
  readonly control: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement | HTMLButtonElement;
  #reading = make("span", { className: "reading", ariaHidden: "true" });
  #files = make("p", { className: "hint files" });
  #error = make("p", { className: "error" });

  /** A button's `onChange` is called when it is pressed. */
  constructor(
    readonly spec: Spec,
    onChange: (value: string) => void,
  ) {
    const id = `field-${++fieldCount}`;
    this.control = Object.assign(newControl(spec), { id, name: spec.key, title: spec.help ?? "" });
    this.control.addEventListener(spec.kind === "button" ? "click" : "change", () => onChange(this.value));
    this.control.addEventListener("input", () => this.#showReading());
    const row = make("div", { className: "control" }, this.control);
    if (spec.kind === "share") row.append(this.#reading);
    if (spec.entries) row.append(this.#adder(spec.entries, onChange));
    if (spec.extra) {
      const extra = make("button", {
        type: "button",
        className: "outlined",
        ariaLabel: spec.extra.label,
        onclick: spec.extra.action,
      });
      extra.dataset.icon = spec.extra.icon;
      row.append(extra);
    }
    const notes = make("p", { id: `${id}-help`, className: "hint", hidden: !spec.whole }, spec.help ?? "");
    this.#error.id = `${id}-error`;
    this.control.setAttribute("aria-describedby", `${this.#error.id} ${notes.id}`);
    const className = `field ${spec.kind}${spec.whole ? " whole" : ""}`;
    const label = make("label", { htmlFor: id }, spec.label);
    this.element = make(
      "div",
      { className },
      label,
      spec.kind === "switch" ? this.control : row,
      notes,
      this.#files,
      this.#error,
    );
  }

  get value(): string {
    const { control, spec } = this;
    if (control instanceof HTMLInputElement && spec.kind === "switch") return control.checked ? "1" : "";
    return spec.kind === "share" && control.value === "0" ? "" : control.value.trim();
  }

  set value(value: string) {
    const { control, spec } = this;
    if (control instanceof HTMLButtonElement) setText(control, value ? "Remove" : (spec.unset ?? ""));
    else if (control instanceof HTMLInputElement && spec.kind === "switch") control.checked = value !== "";
    else control.value = spec.kind === "share" ? value || "0" : value;
    // A menu with no entry for having no value rests at its first, which is the default.
    if (control instanceof HTMLSelectElement && value === "") control.selectedIndex = 0;
    // By this, Ctrl+Z tells typing that is under way from a change that has been made.
    if (control instanceof HTMLInputElement) control.dataset.settled = control.value;
    this.#showReading();
    this.complain("");
  }

  /** Gives a menu an entry for a value that a link spells in another way, so that it is not lost. */
  admit(value: string): void {
    const { control } = this;
    if (
      value &&
      control instanceof HTMLSelectElement &&
      ![...control.options].some((it) => it.value === value)
    )
      control.add(new Option(value, value));
    this.value = value;
  }

  /** Names the files that a button has picked. */
  showFiles(names: string[]): void {
    this.value = names.join();
    setText(this.#files, names.join(", "));
  }

  complain(message: string): void {
    setText(this.#error, sentence(message));
    this.control.ariaInvalid = message && this.spec.kind === "text" ? "true" : null;
  }

  /** Greys out each choice for which there is a reason to. */
  refuse(reason: (choice: string) => string | undefined): void {
    if (!(this.control instanceof HTMLSelectElement)) return;
    for (const option of this.control.options) {
      option.title = sentence(reason(option.value) ?? "");
      option.disabled = option.title !== "";
    }
  }

  /** Puts a choice in the menu, or takes it out. */
  offer(choice: string, isOffered: boolean): void {
    const options = this.control instanceof HTMLSelectElement ? [...this.control.options] : [];
    for (const option of options.filter(({ value }) => value === choice))
      option.hidden = option.disabled = !isOffered;
  }

  #adder(entries: string[], onChange: (value: string) => void): HTMLSelectElement {
    const options = [new Option("Add", ""), ...entries.map((name) => new Option(titled(name), name))];
    const menu = make("select", { className: "adder", ariaLabel: `Add to ${this.spec.label}` }, ...options);
    menu.addEventListener("change", () => {
      this.value = [...this.value.split(","), menu.value].filter(Boolean).join(",");
      menu.selectedIndex = 0;
      onChange(this.value);
    });
    return menu;
  }

  #showReading(): void {
    if (this.spec.kind === "share")
      setText(this.#reading, `${Math.round(Number(this.control.value) * 100)}%`);
  }
}

function newControl(spec: Spec): Field["control"] {
  switch (spec.kind) {
    case "menu": {
      const choices = [...(spec.unset ? [{ name: "", title: spec.unset }] : []), ...(spec.choices ?? [])];
      return make("select", {}, ...choices.map(({ name, title }) => new Option(title, name)));
    }
    case "switch":
      return make("input", { type: "checkbox" });
    case "share":
      return make("input", { type: "range", min: "0", max: "1", step: "0.01", value: "0" });
    case "button":
      return make("button", { type: "button", className: "outlined" }, spec.unset ?? "");
    case "lines":
      return make("textarea", { rows: 3, placeholder: spec.unset ?? "" });
    case "text":
      return make("input", {
        type: "text",
        placeholder: spec.unset ?? "",
        autocomplete: "off",
        spellcheck: false,
      });
  }
}

/** The program in hand, which the link and the shelf follow, and the menu of the others. */
import type { App } from "../app.ts";
import { byId, grouped, make, part, render, setNews } from "../dom.ts";
import type { Editor } from "./editor.ts";
import type { Kit } from "./load-kit.ts";
import { keepForReload } from "./reload.ts";
import { type Draft, Shelf } from "./shelf.ts";

/** The address is written no more often than this while keys are typed. */
const BETWEEN_WRITES_MS = 500;
const MOST_TITLE_CHARACTERS = 40;
const FOREIGN = "This code came with a link. Read it first: it does nothing until you press Run.";
const KEPT = "Your own code is kept in the menu.";

export class Desk {
  readonly editor: Editor;
  draft: Draft = { text: "", expect: "" };
  /** Whether another program has taken the editor, or this one has changed. */
  onChange = (_isOther: boolean): void => {};
  onRun = (): void => {};
  #shelf = new Shelf();
  #menu = byId("code-menu", HTMLSelectElement);
  #choices: Draft[] = [];
  #resting: number | undefined;

  constructor(
    readonly app: App,
    readonly kit: Kit,
  ) {
    this.editor = new kit.Editor(part("code-editor"), {
      admits: (length) => this.#admits(length),
      edited: (text) => this.#edit(text),
      run: () => this.onRun(),
    });
    this.#menu.addEventListener("change", () => {
      const chosen = this.#choices[this.#menu.selectedIndex];
      if (chosen) this.#take(chosen);
    });
    part("code-editor").addEventListener("focusout", () => this.writeLink());
  }

  /** Takes up a link's code, or else goes on with what is in hand, or the latest of one's own. */
  follow({ text, expect }: Draft): void {
    const known = [...this.#examples, ...this.#shelf.drafts];
    const same = known.find((draft) => draft.text === text);
    if (text) this.#take({ ...(same ?? { text, expect, isForeign: true }), ...(expect && { expect }) });
    else if (this.#choices.length === 0) this.#take(this.#shelf.drafts[0] ?? known[0] ?? this.draft);
  }

  /** Run has been pressed on it. */
  adopt(): void {
    if (this.draft.isForeign) this.#update({ isForeign: false });
    this.#say("");
  }

  setExpect(expect: string): void {
    this.#update({ expect });
    this.writeLink();
  }

  writeLink(): void {
    const { app } = this;
    // A link that is opening may bring other code.
    if (app.isOpening) void app.opened().then(() => this.writeLink());
    const { text: code, expect } = this.draft;
    const isOutdated = app.value("code") !== code || app.value("expect") !== expect;
    if (isOutdated && !app.isOpening && app.about?.takes_code) app.amend({ code, expect });
  }

  get #examples(): Draft[] {
    return [...this.kit.EXAMPLES, ...this.kit.EXERCISES];
  }

  #take(draft: Draft): void {
    const isOther = draft.text !== this.draft.text;
    const wasOwn = this.#choices.length === 0 ? draft.isForeign && this.#shelf.drafts[0] : this.draft.edited;
    this.draft = draft;
    keepForReload(draft.text);
    if (isOther) this.editor.show(draft.text);
    this.#say(isOther && wasOwn && !draft.edited ? KEPT : "");
    this.#showMenu();
    this.writeLink();
    this.onChange(isOther);
  }

  #admits(length: number): boolean {
    const most = this.app.catalogue.most_code_characters;
    const refusal = `That would be too long: code may have ${grouped(most)} characters.`;
    if (length > most) setNews(part("code-news"), refusal, true);
    return length <= most;
  }

  #edit(text: string): void {
    this.#update({ text, edited: Date.now() });
    this.#say("");
    keepForReload(text);
    this.#writeSoon();
    this.onChange(false);
  }

  #writeSoon(): void {
    if (this.#resting !== undefined) return;
    const { draft } = this;
    this.writeLink();
    this.#resting = window.setTimeout(() => {
      this.#resting = undefined;
      if (this.draft !== draft) this.#writeSoon();
    }, BETWEEN_WRITES_MS);
  }

  #update(changes: Partial<Draft>): void {
    const earlier = this.draft;
    const { text, expect, isForeign, edited } = { ...earlier, ...changes };
    this.draft = { text, expect, isForeign, edited };
    if (edited) this.#shelf.keep(this.draft, earlier.edited ? earlier.text : text);
    this.#showMenu();
  }

  #say(news: string): void {
    setNews(part("code-news"), `${this.draft.isForeign ? FOREIGN : ""} ${news}`.trim());
  }

  #showMenu(): void {
    const { draft, kit } = this;
    const own = this.#shelf.drafts.map((draft) => ({ ...draft, title: titleOf(draft) }));
    const isListed = [...own, ...this.#examples].some(({ text }) => text === draft.text);
    const groups = Object.entries({
      "In the editor": isListed ? [] : [{ ...draft, title: draft.edited ? "Empty" : "From the link" }],
      "Your code": own,
      Examples: kit.EXAMPLES,
      Exercises: kit.EXERCISES,
    }).filter(([, entries]) => entries.length > 0);
    const titles = groups.map(([label, entries]) => ({ label, titles: entries.map(({ title }) => title) }));
    render(this.#menu, titles, () =>
      titles.map(({ label, titles }) => make("optgroup", { label }, ...titles.map((it) => new Option(it)))),
    );
    this.#choices = groups.flatMap(([, entries]): Draft[] => entries);
    this.#menu.selectedIndex = this.#choices.findIndex(({ text }) => text === draft.text);
  }
}

/** Its first line, which is most often a comment, and when it was edited. */
function titleOf({ text, edited = 0 }: Draft): string {
  const line = /[\p{L}\d][^\n:{]*/u.exec(text)?.[0].trim().slice(0, MOST_TITLE_CHARACTERS) ?? "Untitled";
  const date = new Date(edited);
  const isToday = date.toDateString() === new Date().toDateString();
  const when = isToday ? date.toLocaleTimeString([], { timeStyle: "short" }) : date.toLocaleDateString();
  return `Yours: ${line} (${when})`;
}

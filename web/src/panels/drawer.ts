/** A panel that a button in the bar opens. Only one is open at a time. */
import { button, part } from "../dom.ts";

const drawers: Drawer[] = [];

export function closeDrawers(): void {
  for (const drawer of drawers) drawer.close();
}

export class Drawer {
  #panel: HTMLElement;
  #opener: HTMLButtonElement;

  constructor(
    id: string,
    readonly onOpen = (): void => {},
  ) {
    this.#panel = part(id);
    this.#opener = button(`show-${id}`, () => (this.isOpen ? this.close() : this.#open()));
    this.#panel.querySelector(".close")?.addEventListener("click", () => this.close());
    drawers.push(this);
  }

  get isOpen(): boolean {
    return !this.#panel.hidden;
  }

  close(): void {
    if (this.#panel.contains(document.activeElement)) this.#opener.focus();
    this.#panel.hidden = true;
    this.#opener.ariaExpanded = "false";
  }

  #open(): void {
    closeDrawers();
    this.#panel.hidden = false;
    this.#opener.ariaExpanded = "true";
    this.#panel.querySelector("button")?.focus();
    this.onOpen();
  }
}

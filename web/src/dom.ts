/** Small helpers over the DOM. Text only ever goes in as text, never as markup. */

type Child = Node | string;

export function byId<T extends Element>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return element;
}

export function part(id: string): HTMLElement {
  return byId(id, HTMLElement);
}

/** What is not needed for the first frame stands at the end of the page, and may still be loading. */
export async function parsed(): Promise<void> {
  if (document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
}

/** The code's editor has its own use for keys, pasting and dropping. What it has dealt with may be gone from it. */
export function isInEditor(event: Event): boolean {
  return event.composedPath().includes(part("code-editor"));
}

/** The button `id`, made to do `action`. */
export function button(id: string, action: () => void): HTMLButtonElement {
  const element = byId(id, HTMLButtonElement);
  element.addEventListener("click", action);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves text that is already right alone, so that a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A line of news, which may be of a failure. */
export function setNews(element: Element, text: string, isError = false): void {
  setText(element, text);
  element.classList.toggle("error", isError);
}

const shown = new WeakMap<Element, string>();

/** Fills `element` from `data`, unless that is what it shows already. */
export function render<Data>(element: Element, data: Data, children: (data: Data) => Child[]): void {
  const text = JSON.stringify(data);
  if (shown.get(element) === text) return;
  shown.set(element, text);
  element.replaceChildren(...children(data));
}

export function setPressed(element: Element, pressed: boolean): void {
  element.setAttribute("aria-pressed", String(pressed));
}

/** Puts an icon from icons.svg first in `element`, in place of any that it has. */
export function setIcon(element: Element, name: string): void {
  if (!element.querySelector(".icon")) element.prepend(newIcon());
  const use = element.querySelector("use");
  if (use?.getAttribute("href") !== `#i-${name}`) use?.setAttribute("href", `#i-${name}`);
}

function newIcon(): Element {
  const create = (tag: string): Element => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const icon = create("svg");
  icon.setAttribute("class", "icon");
  icon.setAttribute("aria-hidden", "true");
  icon.append(create("use"));
  return icon;
}

/** Rows of a list of figures. */
export function figures(rows: [string, Child][]): HTMLElement[] {
  return rows.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value)));
}

/** To one decimal at most, with commas between the thousands. `Intl` would slow the first frame. */
export function grouped(number: number): string {
  return String(Math.round(number * 10) / 10).replace(/\B(?=(\d{3})+\b)/g, ",");
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name from a flag, as a label. */
export function titled(name: string): string {
  return sentence(name.replaceAll("-", " "));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Says something to a screen reader alone. */
export function speak(text: string): void {
  setText(part("spoken"), text);
}

/** Light or dark: as the system says, unless the user has chosen. */
import { withStorage } from "./storage.ts";
import type { Palette } from "./types.ts";

const KEY = "mazewright-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

export class Theme {
  palette: Palette;
  /** `light`, `dark`, or empty to follow the system. */
  choice = "";
  onChange = (): void => {};

  constructor() {
    this.choice = withStorage("local", (storage) => storage.getItem(KEY)) ?? "";
    this.palette = this.#apply();
    system.addEventListener("change", () => this.choose(this.choice));
  }

  choose(choice: string): void {
    this.choice = choice;
    withStorage("local", (storage) => storage.setItem(KEY, choice));
    this.palette = this.#apply();
    this.onChange();
  }

  #apply(): Palette {
    document.documentElement.dataset.theme = this.choice || (system.matches ? "dark" : "light");
    const style = getComputedStyle(document.documentElement);
    const colour = (name: keyof Palette): number => {
      const digits = style.getPropertyValue(`--${name}`).trim().slice(1);
      // The build shortens #ffffff to #fff.
      return Number.parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
    };
    return {
      floor: colour("floor"),
      uncarved: colour("uncarved"),
      wall: colour("wall"),
      rock: colour("rock"),
      visited: colour("visited"),
      frontier: colour("frontier"),
      active: colour("active"),
      excluded: colour("excluded"),
      current: colour("current"),
      path: colour("path"),
      picture: colour("picture"),
      trail: colour("trail"),
      start: colour("start"),
      goal: colour("goal"),
      near: colour("near"),
      midway: colour("midway"),
      far: colour("far"),
      grass: colour("grass"),
      mud: colour("mud"),
      water: colour("water"),
    };
  }
}

/** The keyboard, and the dialog that lists it. */
import { button, byId, figures, isInEditor, make, part } from "./dom.ts";
import { keyOf } from "./modes/mode.ts";
import type { Modes } from "./modes/modes.ts";
import { closeDrawers } from "./panels/drawer.ts";
import type { Transport } from "./transport.ts";

const PAN_PIXELS = 80;

/** The keys as they are shown, what they do, and by `KeyboardEvent.key` how. A mode has its own hows. */
type Shortcut = [shown: string[], label: string, actions?: Record<string, () => void>];

function showList(): void {
  byId("keys", HTMLDialogElement).showModal();
}

function shortcuts(modes: Modes, transport: Transport): Record<string, Shortcut[]> {
  const { app, stage } = modes;
  const { player } = stage;
  const [zoomIn, zoomOut] = [(): void => stage.zoom(1), (): void => stage.zoom(-1)];
  const tabs = (["watch", "learn", "race", "edit", "play", "code"] as const).map((mode, index) => [
    index + 1,
    () => modes.enter(mode),
  ]);
  return {
    Anywhere: [
      [["N"], "New maze", { n: () => app.newMaze() }],
      [["1", "…", "6"], "Watch, learn, race, edit, play, code", Object.fromEntries(tabs)],
      [
        ["+", "−", "0"],
        "Zoom in, out, to fit",
        { "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: () => stage.fit() },
      ],
      [["V"], "In Watch and Play, the view from inside", { v: () => stage.inside.toggle() }],
      [["Ctrl", "arrows"], "Pan"],
      [["Ctrl", "Z"], "Undo, or take back a move; with Shift, redo"],
      [["Ctrl", "P"], "Print"],
      [["Ctrl", "V"], "Paste a maze or a picture"],
      [["Esc"], "Close a panel", { Escape: closeDrawers }],
      [["?"], "This list", { "?": showList }],
    ],
    "Watch, learn, race and code": [
      [["Space"], "Play or pause", { " ": () => player.toggle(), k: () => player.toggle() }],
      [
        ["←", "→"],
        "Step back, step forward",
        { ArrowLeft: () => player.step(-1), ArrowRight: () => player.step(1) },
      ],
      [["Home", "R"], "Restart", { Home: () => player.restart(), r: () => player.restart() }],
      [["End"], "Skip to the end", { End: () => player.skip() }],
      [["[", "]"], "Slower, faster", { "[": () => transport.quicken(-1), "]": () => transport.quicken(1) }],
      [["Shift", "arrows"], "Point at a cell (learn, code)"],
    ],
    "In the code’s editor": [
      [["Ctrl", "Enter"], "Run"],
      [["Esc", "Tab"], "Move on from it"],
    ],
    "Edit and play": [
      [["arrows", "W A S D"], "Move"],
      [["Q", "E", "Z", "C"], "Move on a slant"],
      [["U", "J"], "Up or down the stairs"],
      [["Shift"], "With a move: draw a wall, or run"],
      [["Enter"], "Use the tool at the cursor"],
      [["H", "F", "R"], "Hint, fog, restart"],
    ],
  };
}

/** Whether a dialog, the browser or the control that has the focus needs this key for itself. */
function isTaken({ target, key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  // Some keyboards need Alt for a bracket.
  if (altKey && !"[]".includes(key)) return true;
  if (metaKey && key.startsWith("Arrow")) return true;
  if (key === "Escape" || !(target instanceof Element)) return false;
  if (target instanceof HTMLInputElement && target.type === "text") {
    const undoes = (ctrlKey || metaKey) && ["z", "y"].includes(key.toLowerCase());
    return !(undoes && target.value === target.dataset.settled);
  }
  if (ctrlKey || metaKey) return false;
  if (target.matches("select, input[type=range]:not(#timeline)")) return true;
  return (key === " " || key === "Enter") && target.matches("button, summary, input[type=checkbox]");
}

export function setUpShortcuts(modes: Modes, transport: Transport): void {
  const { app, stage } = modes;
  const groups = shortcuts(modes, transport);
  for (const [title, group] of Object.entries(groups)) {
    const rows = group.map(([keys, label]): [string, Node] => [
      label,
      make("span", {}, ...keys.map((key) => make("kbd", {}, key))),
    ]);
    part("key-list").append(make("h3", {}, title), make("dl", { className: "figures" }, ...figures(rows)));
  }
  button("show-keys", showList);
  const plain: Record<string, () => void> = Object.assign(
    {},
    ...Object.values(groups).flatMap((group) => group.map(([, , actions]) => actions)),
  );
  const pan = (right: number, down: number) => (): void =>
    stage.camera.pan(right * PAN_PIXELS, down * PAN_PIXELS);
  const redo = (): void => void (modes.current.undo || app.redo());
  const withControl = (shift: boolean): Record<string, () => void> => ({
    z: () => (shift ? redo() : (modes.current.undo ? modes.current : app).undo?.()),
    y: redo,
    p: () => part("show-print").click(),
    ArrowUp: pan(0, 1),
    ArrowRight: pan(-1, 0),
    ArrowDown: pan(0, -1),
    ArrowLeft: pan(1, 0),
  });

  // A button that was clicked does not keep the focus, or Space would press it again and not pause.
  document.addEventListener("click", ({ target, detail }) => {
    const clicked = target instanceof Element && !target.closest("dialog") && target.closest("button");
    if (clicked && detail > 0) clicked.blur();
  });
  document.addEventListener("keydown", (event) => {
    if (isInEditor(event) || isTaken(event)) return;
    const control = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (control || !modes.current.press?.(event)) {
      const action = (control ? withControl(event.shiftKey) : plain)[keyOf(event)];
      if (!action) return;
      action();
    }
    event.preventDefault();
    stage.refresh();
  });
}

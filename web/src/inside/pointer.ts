/** Mouse and touch from inside: a drag looks round, a tap steps or turns, and a swipe up runs. */
import type { App } from "../app.ts";
import type { Glide } from "./glide.ts";

/** Pixels that a press may wander and still be a tap. */
const TAP_SLOP = 12;
/** A drag across the whole view turns this many radians. */
const TURN_A_WIDTH = Math.PI;

export function listenFromInside(canvas: HTMLElement, app: App, glide: Glide, redraw: () => void): void {
  let press: { id: number; x: number; y: number; yaw: number } | undefined;
  const walk = (heading: string, run = false): void => app.act({ kind: "walk", heading, run });
  const tapped = ({ clientX, clientY }: MouseEvent): string => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    return across < 0.25 ? "west" : across > 0.75 ? "east" : down > 0.85 ? "south" : "north";
  };
  const isPlayed = (): boolean => app.about?.mode === "play";

  canvas.addEventListener("pointerdown", (event) => {
    // The flat view's gestures are for the flat view.
    event.stopPropagation();
    if (press || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    press = { id: event.pointerId, x: event.clientX, y: event.clientY, yaw: glide.yaw };
  });
  canvas.addEventListener("pointermove", (event) => {
    event.stopPropagation();
    canvas.style.cursor = isPlayed() && !glide.isHeld ? `${tapped(event).charAt(0)}-resize` : "grab";
    if (press?.id !== event.pointerId) return;
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    glide.isHeld ||= Math.abs(across) > Math.max(TAP_SLOP, Math.abs(down));
    if (glide.isHeld) glide.yaw = press.yaw - (across / canvas.clientWidth) * TURN_A_WIDTH;
    redraw();
  });
  const release = (event: PointerEvent): void => {
    if (press?.id !== event.pointerId) return;
    const down = event.clientY - press.y;
    if (glide.isHeld) app.act({ kind: "face", angle: glide.yaw });
    else if (event.type === "pointerup" && Math.abs(down) <= TAP_SLOP) walk(tapped(event));
    else if (event.type === "pointerup") walk(down < 0 ? "north" : "south", down < 0);
    [press, glide.isHeld] = [undefined, false];
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("wheel", (event) => event.stopPropagation(), { passive: true });
}

/** Watching, where a cell can also be pointed at and asked about. */
import type { Gesture } from "../stage/gestures.ts";
import type { MazePoint } from "../types.ts";
import { headingOf } from "./mode.ts";
import { Watch } from "./watch.ts";

export class Inspect extends Watch {
  override hover(at: MazePoint | undefined): string {
    this.app.act({ kind: "point", at });
    return super.hover(at);
  }

  override begin(at: MazePoint, event: PointerEvent): Gesture | undefined {
    this.app.act({ kind: "point", at });
    return super.begin(at, event);
  }

  press(event: KeyboardEvent): boolean {
    const heading = event.shiftKey ? headingOf(event) : undefined;
    if (heading) this.app.act({ kind: "cursor", heading });
    return heading !== undefined;
  }
}

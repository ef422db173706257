/** The eye, which glides after the walker along the way that they went. */
import type { Stance } from "../types.ts";
import type { Vector } from "./sceneries.ts";

/** In corridors: how high the eye is, and how far it stands back, so that a wall ahead leaves some sky. */
const HEIGHT = 0.44;
const STANDING_BACK = 0.24;
/** Each second it covers this many times what is left of the way, and of the turn. */
const CATCHING_UP = 2.5;
const TURNING = 9;
/** It looks at the place that is this far along the way. */
const LOOKING_AHEAD = 0.7;
/** A tab that comes back from the background carries on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

const distance = (a: Vector, b: Vector): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** The shorter way round from one angle to another. */
const turnTo = (from: number, to: number): number => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/** The place that is `length` along a line, and the corners that are left after it. */
function along(from: Vector, corners: Vector[], length: number): [Vector, Vector[]] {
  let [at, left] = [from, length];
  for (const [index, corner] of corners.entries()) {
    const step = distance(at, corner);
    if (step > left) {
      const part = (axis: 0 | 1 | 2): number => at[axis] + ((corner[axis] - at[axis]) * left) / step;
      return [[part(0), part(1), part(2)], corners.slice(index)];
    }
    [at, left] = [corner, left - step];
  }
  return [at, []];
}

export class Glide {
  feet: Vector = [0, 0, 0];
  yaw = 0;
  /** Whether a pointer holds the yaw. */
  isHeld = false;
  #way: Vector[] = [];
  #facing = 0;
  #standingBack = 0;
  #isBacking = false;

  get eye(): Vector {
    const [[x, y, z], back] = [this.feet, this.#standingBack];
    return [x - Math.sin(this.yaw) * back, y + HEIGHT, z + Math.cos(this.yaw) * back];
  }

  /** How far it is behind the walker. */
  get lag(): number {
    return this.#way.reduce(
      (sum, corner, index) => sum + distance(this.#way[index - 1] ?? this.feet, corner),
      0,
    );
  }

  get isTurning(): boolean {
    return !this.isHeld && Math.abs(turnTo(this.yaw, this.#facing)) > 0.002;
  }

  /** Takes note of where the walker has gone. */
  follow({ at, track, facing, is_woven }: Stance, isInstant: boolean): void {
    const [last, beforeLast] = [track?.at(-1), track?.at(-2) ?? this.#way.at(-1) ?? this.feet];
    if (last) {
      const [across, down] = [last[0] - beforeLast[0], last[2] - beforeLast[2]];
      const isAgainst = across * Math.sin(facing) - down * Math.cos(facing) < -0.01;
      this.#isBacking = isAgainst && Math.abs(turnTo(this.#facing, facing)) < Math.PI / 2.5;
    }
    this.#facing = facing;
    // From behind the feet, the eye would go through a bridge.
    this.#standingBack = is_woven ? 0 : STANDING_BACK;
    if (track && !isInstant) this.#way.push(...track);
    else [this.feet, this.#way, this.yaw] = [at, [], this.isHeld ? this.yaw : facing];
  }

  /** Moves on, at no less than `pace` corridors a second. */
  advance(elapsed: number, pace: number): void {
    const seconds = Math.min(elapsed, LONGEST_FRAME_SECONDS);
    const speed = Math.max(pace, this.lag * CATCHING_UP);
    [this.feet, this.#way] = along(this.feet, this.#way, speed * seconds);
    if (this.isHeld) return;
    const [ahead, beyond] = along(this.feet, this.#way, LOOKING_AHEAD);
    const [across, down] = [ahead[0] - this.feet[0], ahead[2] - this.feet[2]];
    const steers = beyond.length > 0 && !this.#isBacking && Math.hypot(across, down) > 0.1;
    const aim = steers ? Math.atan2(across, -down) : this.#facing;
    this.yaw += turnTo(this.yaw, aim) * (1 - Math.exp(-Math.max(TURNING, 2 * speed) * seconds));
  }
}

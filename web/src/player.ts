/** Where the timeline is, and where it is going. */
import type { App, Resume } from "./app.ts";
import { clamp } from "./dom.ts";
import { rateAt, reducedMotion, stepAfter } from "./pace.ts";
import type { Progress, Target } from "./types.ts";

/** More would take longer than a frame. */
const MOST_STEPS_A_FRAME = 50_000;
/** A tab that comes back from the background carries on from where it was. */
const LONGEST_FRAME_SECONDS = 0.5;
/** A lesson goes slowly enough for its lines to be followed. */
const LESSON_STEPS_A_SECOND = 5;

export class Player {
  isPlaying = false;
  progress: Progress | undefined;
  #position = 0;
  /** A place to go to, whose step is not known yet. */
  #landmark: "solving" | "end" | undefined;
  #lastFrame: number | undefined;
  /** Whether the user has stopped it short of the end. */
  #isPaused = false;

  constructor(readonly app: App) {
    app.on("opened", (_, resume) => this.#begin(resume));
  }

  get isWaiting(): boolean {
    return this.#landmark !== undefined && this.progress !== undefined;
  }

  /** How many steps a second the automatic speed takes here. */
  get automaticSpeed(): number {
    if (this.app.about?.mode === "learn" || !this.progress) return LESSON_STEPS_A_SECOND;
    return rateAt(this.progress, this.#position);
  }

  toggle(): void {
    if (this.isPlaying) this.seek(this.#position);
    else if (this.#landmark === "end" || (this.progress?.complete && this.#position >= this.progress.length))
      this.restart();
    else this.#play();
  }

  restart(): void {
    this.seek(0);
    if (this.app.value("speed") !== "instant") this.#play();
  }

  step(by: number): void {
    this.seek(Math.floor(this.#position) + by);
  }

  skip(): void {
    this.seek(this.#position);
    this.#landmark = "end";
    this.#isPaused = false;
  }

  /** Goes to a step, and pauses there. */
  seek(step: number): void {
    this.#position = clamp(step, 0, this.progress?.length ?? 0);
    this.#landmark = undefined;
    this.isPlaying = false;
    this.#isPaused = true;
    this.app.emit("stale");
  }

  /** What the frame at the time `now` should show. */
  advance(now: number): Target {
    const elapsed = Math.min((now - (this.#lastFrame ?? now)) / 1000, LONGEST_FRAME_SECONDS);
    this.#lastFrame = this.isPlaying ? now : undefined;
    if (this.isPlaying && this.app.value("speed") === "instant") this.skip();
    if (this.isPlaying && this.progress && !this.#landmark) {
      const most = Math.min(this.#position + MOST_STEPS_A_FRAME, this.progress.length);
      this.#position = Math.max(this.#position, Math.min(this.#after(this.progress, elapsed), most));
    }
    return this.#landmark ?? { step: Math.floor(this.#position) };
  }

  /** Takes note of what the frame for `target` did show. */
  settle(target: Target, progress: Progress | undefined): void {
    this.progress = progress;
    if (!progress) {
      this.isPlaying = false;
      return;
    }
    if (target === this.#landmark) {
      this.#position = progress.step;
      if (progress.complete || (target === "solving" && progress.solving !== undefined))
        this.#landmark = undefined;
    }
    if (progress.complete && progress.step >= progress.length && this.#position >= progress.length)
      this.isPlaying = this.#isPaused = false;
  }

  /** Goes to where the solver starts, and plays from there if it was playing. */
  goToSolving(): void {
    this.#landmark = "solving";
    this.app.emit("stale");
  }

  #after(progress: Progress, elapsed: number): number {
    const speed =
      Number(this.app.value("speed")) || (this.app.about?.mode === "learn" && LESSON_STEPS_A_SECOND);
    return speed ? this.#position + speed * elapsed : stepAfter(progress, this.#position, elapsed);
  }

  #play(): void {
    this.isPlaying = true;
    this.#isPaused = false;
    this.app.emit("stale");
  }

  #begin(resume: Resume): void {
    this.progress = undefined;
    this.#lastFrame = undefined;
    if (resume === "same") return;
    this.#position = 0;
    const isInstant = this.app.value("speed") === "instant";
    // Another solver on the same maze waits at its first step, as the last one was waiting.
    this.#isPaused &&= resume === "solving" && !isInstant;
    this.isPlaying = !(this.#isPaused || reducedMotion.matches || isInstant);
    if (!this.isPlaying && !this.#isPaused) this.#landmark = "end";
    else this.#landmark = resume === "solving" ? "solving" : undefined;
  }
}

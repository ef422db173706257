/** Which part of the maze is in sight. Lengths on the canvas are CSS pixels; in the maze, corridors. */
import { clamp } from "../dom.ts";
import type { MazePoint, View } from "../types.ts";

/** Pixels across a corridor when zoomed right in. A tiny maze is not blown up beyond it either. */
const LARGEST_SCALE = 160;

export interface Extent {
  width: number;
  height: number;
}

export class Camera {
  canvas: Extent = { width: 1, height: 1 };
  /** The room for what is drawn above the maze, in corridors. */
  headroom = 0;
  #maze: Extent = { width: 1, height: 1 };
  /** 1 shows the whole maze. */
  #zoom = 1;
  #centre: MazePoint = { x: 0.5, y: 0.5 };

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  get scale(): number {
    return this.#fitting * this.#zoom;
  }

  get #fitting(): number {
    const margin = clamp(Math.min(this.canvas.width, this.canvas.height) * 0.025, 10, 20);
    const fit = (room: number, length: number): number => Math.max(room - 2 * margin, 1) / length;
    const height = this.#maze.height + 2 * this.headroom;
    return Math.min(fit(this.canvas.width, this.#maze.width), fit(this.canvas.height, height), LARGEST_SCALE);
  }

  /** Turns to a maze. One of the same extent as the last keeps the view. */
  show({ width, height }: Extent): void {
    if (width === this.#maze.width && height === this.#maze.height) return;
    this.#maze = { width, height };
    this.fit();
  }

  fit(): void {
    this.#zoom = 1;
    this.pan(0, 0);
  }

  /** Zooms so that what is under `fixed` stays there. */
  zoom(factor: number, fixed: MazePoint = { x: this.canvas.width / 2, y: this.canvas.height / 2 }): void {
    const under = this.toMaze(fixed);
    this.#zoom = clamp(this.#zoom * factor, 1, LARGEST_SCALE / this.#fitting);
    const moved = this.toCanvas(under);
    this.pan(fixed.x - moved.x, fixed.y - moved.y);
  }

  /** Moves the maze, but never out of sight. */
  pan(right: number, down: number): void {
    const along = (centre: number, by: number, length: number): number => {
      const slack = (length / 2) * (1 - 1 / this.#zoom ** 2);
      return clamp(centre - by / this.scale, length / 2 - slack, length / 2 + slack);
    };
    this.#centre = {
      x: along(this.#centre.x, right, this.#maze.width),
      y: along(this.#centre.y, down, this.#maze.height),
    };
  }

  /** Goes with a drawing that has moved by this much in the maze. */
  shift({ x, y }: MazePoint): void {
    this.#centre = { x: this.#centre.x + x, y: this.#centre.y + y };
  }

  /** Pans just enough to have `spot` well inside the canvas. */
  follow(spot: MazePoint): void {
    const { x, y } = this.toCanvas(spot);
    const inward = (at: number, length: number): number => clamp(at, length * 0.25, length * 0.75) - at;
    this.pan(inward(x, this.canvas.width), inward(y, this.canvas.height));
  }

  toMaze({ x, y }: MazePoint): MazePoint {
    const origin = this.toCanvas({ x: 0, y: 0 });
    return { x: (x - origin.x) / this.scale, y: (y - origin.y) / this.scale };
  }

  toCanvas({ x, y }: MazePoint): MazePoint {
    return {
      x: this.canvas.width / 2 + (x - this.#centre.x) * this.scale,
      y: this.canvas.height / 2 + (y - this.#centre.y) * this.scale,
    };
  }

  view(density: number, canvas: Extent = this.canvas): View {
    const origin = this.toCanvas({ x: 0, y: 0 });
    return {
      width: Math.max(Math.round(canvas.width * density), 1),
      height: Math.max(Math.round(canvas.height * density), 1),
      left: origin.x * density,
      top: origin.y * density,
      scale: this.scale * density,
      density,
    };
  }
}

/** The light of each scenery, as linear red, green and blue. Its stones and leaves are in the shaders. */

export type Vector = [number, number, number];

export type Light = {
  /** The number by which the shaders know it. */
  scenery: number;
  /** The direction to the sun, at length 1. */
  sun: Vector;
  sunlight: Vector;
  zenith: Vector;
  horizon: Vector;
  /** The ground outside the maze. */
  land: Vector;
  /** What the walker carries. */
  lamp: Vector;
};

export const GARDEN: Light = {
  scenery: 0,
  sun: [0.42, 0.86, -0.29],
  sunlight: [1.7, 1.5, 1.15],
  zenith: [0.13, 0.38, 1.15],
  horizon: [0.8, 0.95, 1.1],
  land: [0.1, 0.24, 0.05],
  lamp: [0.35, 0.3, 0.2],
};

export const SCENERIES: Record<string, Light> = {
  garden: GARDEN,
  castle: {
    scenery: 1,
    sun: [-0.64, 0.66, 0.39],
    sunlight: [1.7, 0.9, 0.42],
    zenith: [0.06, 0.09, 0.36],
    horizon: [0.72, 0.38, 0.3],
    land: [0.06, 0.05, 0.05],
    lamp: [0.85, 0.56, 0.28],
  },
  neon: {
    scenery: 2,
    sun: [0.3, 0.9, 0.32],
    sunlight: [0.08, 0.1, 0.2],
    zenith: [0.002, 0.003, 0.02],
    horizon: [0.05, 0.018, 0.13],
    land: [0.003, 0.003, 0.012],
    lamp: [0.4, 0.45, 0.7],
  },
};

/** The trail, the way to go and the start, and then the goal: the flat view's hues, as lights. */
export const INKS = [0.1, 0.36, 1.3, 1.5, 0.36, 0.03, 0.03, 0.75, 0.36];
export const GOAL_INK: Vector = [1.2, 0.08, 0.7];

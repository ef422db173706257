/** Draws the triangles that are near, with WebGL 2. */
import type { Triangles } from "../engine/worker.ts";
import { GOAL_INK, INKS, type Light, type Vector } from "./sceneries.ts";
import { SHADERS } from "./shaders.ts";

/** The pixels along a side of the picture of what the sun sees. */
const SHADOW_SIDE = 2048;
/** The tangent of half of the view, across its shorter side and at most across its longer. */
const LENS = { shorter: 0.72, longer: 1.3 };
/** How far the eye looks down, in radians. */
const PITCH = 0.1;
/** The numbers of a corner's position, normal, place on a texture and material. */
const ATTRIBUTES = [3, 3, 2, 1];
/** The noise of the shaders repeats after this many corridors. */
const REPEAT = 16;

export interface Sight {
  eye: Vector;
  /** In radians, clockwise from north. */
  yaw: number;
  goals: Vector[];
  storey: number;
  light: Light;
}

type Uniforms = Record<string, number | number[]>;

interface Batch {
  corners: WebGLVertexArrayObject;
  numbers: WebGLBuffer;
  count: number;
  origin: Vector;
}

const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

export class Renderer {
  #programs: Record<keyof typeof SHADERS, WebGLProgram>;
  #batches: { ground: Batch; lines: Batch };
  #shadows: WebGLFramebuffer;
  /** The middle of the shadows, on the floor, and the light that cast them. */
  #shaded: { middle: Vector; light?: Light } = { middle: [0, 0, 0] };

  /** There is none in a browser that cannot draw it. */
  static on(canvas: HTMLCanvasElement): Renderer | undefined {
    const gl = canvas.getContext("webgl2", { alpha: false });
    return gl ? new Renderer(gl) : undefined;
  }

  constructor(readonly gl: WebGL2RenderingContext) {
    const { sky, solid, shadow, beacon } = SHADERS;
    const link = (sources: [string, string]): WebGLProgram => this.#link(sources);
    this.#programs = { sky: link(sky), solid: link(solid), shadow: link(shadow), beacon: link(beacon) };
    this.#batches = { ground: this.#batch(), lines: this.#batch() };
    const depths = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, depths);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT16, SHADOW_SIDE, SHADOW_SIDE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    this.#shadows = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#shadows);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, depths, 0);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Takes triangles that were built round `middle`, a place on a floor. */
  load(part: "ground" | "lines", { corners, indices }: Triangles, middle: Vector): void {
    const [gl, batch] = [this.gl, this.#batches[part]];
    gl.bindVertexArray(batch.corners);
    gl.bindBuffer(gl.ARRAY_BUFFER, batch.numbers);
    gl.bufferData(gl.ARRAY_BUFFER, corners, gl.DYNAMIC_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.DYNAMIC_DRAW);
    batch.count = indices.length;
    batch.origin = [middle[0], 0, middle[2]];
    if (part === "ground") this.#shaded = { middle };
  }

  draw({ eye, yaw, goals, storey, light }: Sight): void {
    const { gl } = this;
    if (this.#shaded.light !== light) this.#shade(light);
    const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
    const perPixel = Math.min(LENS.shorter / Math.min(width, height), LENS.longer / Math.max(width, height));
    const [sin, cos, dip, level] = [Math.sin(yaw), Math.cos(yaw), Math.sin(PITCH), Math.cos(PITCH)];
    const shared = {
      ...light,
      goalInk: GOAL_INK,
      lens: [width * perPixel, height * perPixel],
      turn: [cos, 0, sin, sin * dip, level, -cos * dip, sin * level, -dip, -cos * level],
    };
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
    gl.clear(gl.DEPTH_BUFFER_BIT);

    const inPattern = [eye[0] % REPEAT, eye[1], eye[2] % REPEAT];
    gl.enable(gl.CULL_FACE);
    for (const batch of Object.values(this.#batches)) {
      const places = {
        offset: minus(batch.origin, eye),
        inShadows: minus(batch.origin, this.#shaded.middle),
      };
      this.#use("solid", { ...shared, ...places, eye: inPattern, storey, inks: INKS });
      this.#drawBatch(batch);
    }
    gl.disable(gl.CULL_FACE);
    gl.bindVertexArray(null);
    this.#use("sky", shared);
    gl.drawArrays(gl.TRIANGLES, 0, 3);

    gl.enable(gl.BLEND);
    gl.depthMask(false);
    for (const goal of goals) {
      const offset = minus(goal, eye);
      // Ceilings would hide a goal on a level above, so it glimmers through them.
      const isAbove = offset[1] > storey / 4;
      gl.depthFunc(isAbove ? gl.ALWAYS : gl.LEQUAL);
      const strength = Math.min(Math.max(Math.hypot(offset[0], offset[2]) * 2 - 0.6, 0), isAbove ? 0.2 : 1);
      this.#use("beacon", { ...shared, offset, strength });
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    }
    gl.depthFunc(gl.LEQUAL);
    gl.depthMask(true);
    gl.disable(gl.BLEND);
  }

  /** Nothing moves, so the sun's view is drawn only when the walls or the light are new. */
  #shade(light: Light): void {
    const [gl, { ground }] = [this.gl, this.#batches];
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#shadows);
    gl.viewport(0, 0, SHADOW_SIDE, SHADOW_SIDE);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    this.#use("shadow", { sun: light.sun, inShadows: minus(ground.origin, this.#shaded.middle) });
    this.#drawBatch(ground);
    this.#shaded.light = light;
  }

  #drawBatch({ corners, count }: Batch): void {
    this.gl.bindVertexArray(corners);
    if (count > 0) this.gl.drawElements(this.gl.TRIANGLES, count, this.gl.UNSIGNED_INT, 0);
  }

  #use(name: keyof typeof SHADERS, uniforms: Uniforms): void {
    const [gl, program] = [this.gl, this.#programs[name]];
    gl.useProgram(program);
    for (const [key, value] of Object.entries(uniforms)) {
      const place = gl.getUniformLocation(program, key);
      if (typeof value === "number") gl[key === "scenery" ? "uniform1i" : "uniform1f"](place, value);
      else if (key === "turn") gl.uniformMatrix3fv(place, false, value);
      else gl[value.length === 2 ? "uniform2fv" : "uniform3fv"](place, value);
    }
  }

  #batch(): Batch {
    const { gl } = this;
    const [corners, numbers, indices] = [gl.createVertexArray(), gl.createBuffer(), gl.createBuffer()];
    gl.bindVertexArray(corners);
    gl.bindBuffer(gl.ARRAY_BUFFER, numbers);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices);
    const bytes = (sizes: number[]): number => 4 * sizes.reduce((sum, size) => sum + size, 0);
    for (const [index, size] of ATTRIBUTES.entries()) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(
        index,
        size,
        gl.FLOAT,
        false,
        bytes(ATTRIBUTES),
        bytes(ATTRIBUTES.slice(0, index)),
      );
    }
    return { corners, numbers, count: 0, origin: [0, 0, 0] };
  }

  #link(sources: [string, string]): WebGLProgram {
    const [gl, program] = [this.gl, this.gl.createProgram()];
    const logs = sources.map((source, index) => {
      const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (!shader) return "";
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return gl.getShaderInfoLog(shader);
    });
    gl.linkProgram(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
    throw new Error([...logs, gl.getProgramInfoLog(program)].join(" ").trim());
  }
}

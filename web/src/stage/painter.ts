/** Plays a display list onto a canvas. */
import { Op } from "../../pkg/light.js";
import type { Pane } from "../engine/worker.ts";
import type { View } from "../types.ts";
import type { Extent } from "./camera.ts";

/** Holds a raster on its way to being enlarged. */
const scratch = document.createElement("canvas");

/** The canvas, at the view's size and wiped. */
export function blank(canvas: HTMLCanvasElement, size: Extent): CanvasRenderingContext2D {
  if (canvas.width !== size.width) canvas.width = size.width;
  if (canvas.height !== size.height) canvas.height = size.height;
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  context.clearRect(0, 0, size.width, size.height);
  context.globalAlpha = 1;
  return context;
}

export function paint(context: CanvasRenderingContext2D, { list, pixels }: Pane): void {
  let index = 0;
  let font = "";
  const next = (): number => list[index++] ?? 0;
  const setFont = (weight: number, size: number): void => {
    const wanted = `${weight} ${Math.round(size)}px system-ui, sans-serif`;
    if (font !== wanted) context.font = font = wanted;
  };
  const write = (weight: number, words: (value: number) => string): void => {
    const [x, y, size] = [next(), next(), next()];
    setFont(weight, size);
    context.fillText(words(next()), x, y + size * 0.36);
  };
  Object.assign(context, {
    lineCap: "round",
    lineJoin: "round",
    textAlign: "center",
    imageSmoothingEnabled: false,
  });
  context.beginPath();
  while (index < list.length) {
    switch (next()) {
      case Op.Box:
        context.fillRect(next(), next(), next(), next());
        break;
      case Op.Line:
        context.lineTo(next(), next());
        break;
      case Op.Move:
        context.moveTo(next(), next());
        break;
      case Op.Circle: {
        const [x, y, radius] = [next(), next(), next()];
        context.moveTo(x + radius, y);
        context.arc(x, y, radius, 0, 2 * Math.PI);
        break;
      }
      case Op.Ink:
        context.fillStyle = context.strokeStyle = `#${next().toString(16).padStart(6, "0")}`;
        context.globalAlpha = next();
        break;
      case Op.Fill:
        context.fill();
        context.beginPath();
        break;
      case Op.Stroke:
        context.lineWidth = next();
        context.stroke();
        context.beginPath();
        break;
      case Op.Number:
        write(500, String);
        break;
      case Op.Letter:
        write(700, String.fromCodePoint);
        break;
      case Op.Label: {
        const [x, y, size, width] = [next(), next(), next(), next()];
        setFont(500, size);
        context.fillText(
          String.fromCodePoint(...Array.from({ length: next() }, next)),
          x,
          y + size * 0.36,
          width,
        );
        break;
      }
      case Op.Level:
        write(600, (level) => `Level ${level}`);
        break;
      case Op.Raster: {
        const [x, y, width, height, grain] = [next(), next(), next(), next(), next()];
        const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
        blank(scratch, image).putImageData(image, 0, 0);
        context.drawImage(scratch, x, y, width * grain, height * grain);
        break;
      }
    }
  }
}

/** Lays a picture down over the `extent` of the maze that was found in it. */
export function paintPicture(
  context: CanvasRenderingContext2D,
  picture: ImageBitmap,
  extent: Extent,
  view: View,
): void {
  context.imageSmoothingEnabled = view.scale < 2;
  context.imageSmoothingQuality = "medium";
  context.drawImage(picture, view.left, view.top, extent.width * view.scale, extent.height * view.scale);
}

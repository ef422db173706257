/** The WebAssembly and the editor, from the base 85 that web/build.mjs puts in the page. */

const FIRST_DIGIT = "(".charCodeAt(0);
const LEFT_OUT = "<".charCodeAt(0);

/** The value of each character. */
const DIGITS = Uint8Array.from({ length: 128 }, (_, code) => code - FIRST_DIGIT - (code > LEFT_OUT ? 1 : 0));

export function decode(text: string): Uint8Array<ArrayBuffer> {
  const codes = new TextEncoder().encode(text);
  const words = new DataView(new ArrayBuffer((codes.length / 5) * 4));
  for (let from = 0, to = 0; from < codes.length; from += 5, to += 4) {
    let word = 0;
    for (let index = from; index < from + 5; index++)
      word = (Math.imul(word, 85) + (DIGITS[codes[index] ?? 0] ?? 0)) | 0;
    words.setInt32(to, word, true);
  }
  return new Uint8Array(words.buffer, 4, words.getUint32(0, true));
}

export function inflated(bytes: Uint8Array<ArrayBuffer>): ReadableStream {
  const { readable, writable } = new DecompressionStream("deflate");
  // Not by way of a Blob, which would send the bytes to another process and back.
  void new Response(bytes).body?.pipeTo(writable);
  return readable;
}

export function compileDeflated(bytes: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(
    new Response(inflated(bytes), { headers: { "content-type": "application/wasm" } }),
  );
}

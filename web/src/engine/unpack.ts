/** The WebAssembly, from the deflated base 85 that web/build.mjs puts in the page. */

const FIRST_DIGIT = "(".charCodeAt(0);
const LEFT_OUT = "<".charCodeAt(0);

function word(digits: Uint8Array, first: number): number {
  let value = 0;
  for (let index = first; index < first + 5; index++) {
    const code = digits[index] ?? 0;
    value = (Math.imul(value, 85) + code - FIRST_DIGIT - (code > LEFT_OUT ? 1 : 0)) | 0;
  }
  return value;
}

export function unpack(text: string): Promise<ArrayBuffer> {
  const digits = new TextEncoder().encode(text);
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let index = 0; index * 5 < digits.length; index++)
    words.setInt32(index * 4, word(digits, index * 5), true);
  const deflated = new Blob([new Uint8Array(words.buffer, 4, words.getUint32(0, true))]);
  return new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

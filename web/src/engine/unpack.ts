/** The WebAssembly, from the deflated base 85 that web/build.mjs puts in the page. */

const FIRST_DIGIT = "(".charCodeAt(0);
const LEFT_OUT = "<".charCodeAt(0);

export function unpack(text: string): Promise<ArrayBuffer> {
  const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let index = 0, at = 0; at < words.byteLength; at += 4) {
    let word = 0;
    for (const end = index + 5; index < end; index++) {
      const code = text.charCodeAt(index);
      word = word * 85 + code - FIRST_DIGIT - (code > LEFT_OUT ? 1 : 0);
    }
    words.setUint32(at, word, true);
  }
  const deflated = new Blob([new Uint8Array(words.buffer, 4, words.getUint32(0, true))]);
  return new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

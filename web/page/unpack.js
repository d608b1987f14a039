// Unpacking a WebAssembly module. The build packs it with xz, because with a host's gzip it would be
// a quarter larger, and over the download's limit.

import { XzReadableStream } from "xz-decompress";

const MODULE_TYPE = "application/wasm";

/**
 * Unpacks a fetched module as it arrives. One from the offline cache is already unpacked.
 * @param {Response} response
 * @param {() => void} [onProgress] This is called whenever more of the download comes.
 */
export function unpack(response, onProgress) {
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  if (response.headers.get("Content-Type") === MODULE_TYPE) return response;
  const watcher = new TransformStream({
    transform(chunk, output) {
      onProgress?.();
      output.enqueue(chunk);
    },
  });
  return new Response(new XzReadableStream(response.body.pipeThrough(watcher)), { headers: { "Content-Type": MODULE_TYPE } });
}

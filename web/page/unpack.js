// Unpacking a WebAssembly module. The build packs it with xz, because with a host's gzip it would be
// a third larger, and over the download's limit.

import { XzReadableStream } from "xz-decompress";

const MODULE_TYPE = "application/wasm";

/**
 * Unpacks a fetched module as it arrives. One from the offline cache is already unpacked.
 * @param {Response} response
 */
export function unpack(response) {
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  if (response.headers.get("Content-Type") === MODULE_TYPE) return response;
  return new Response(new XzReadableStream(response.body), { headers: { "Content-Type": MODULE_TYPE } });
}

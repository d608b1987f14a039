// Reading and writing zip files. The library is large, so this is fetched only when it is needed.

/** @import {NewFile} from "./incoming.js" */
/** @import {StoredFile} from "./store.js" */
import * as zip from "@zip.js/zip.js/lib/zip-core-custom.js";

/** The bit of a Unix mode that lets the owner write. */
const WRITABLE = 0o200;

/** An error that is already worded for the user. */
class Refusal extends Error {}

zip.configure({ useWebWorkers: false });

/**
 * Packs files into one folder of a zip file.
 * @type {(folder: string, files: StoredFile[]) => Promise<Blob>}
 */
export async function makeZip(folder, files) {
  const writer = new zip.ZipWriter(new zip.BlobWriter());
  for (const { entry, bytes } of files) {
    const [name, lastModDate] = [`${folder}/${entry.path}`, new Date(entry.modified)];
    if (entry.isDirectory) await writer.add(name, undefined, { lastModDate, directory: true });
    else await writer.add(name, new zip.Uint8ArrayReader(bytes), { lastModDate, unixMode: entry.isReadOnly ? 0o444 : 0o644 });
  }
  return writer.close();
}

/**
 * Lists a zip file without unpacking it. The library refuses a path that leads out of the archive.
 * When a file is read, it also stops as soon as that is larger than the list said.
 * @param {Blob} file
 * @returns {AsyncGenerator<NewFile>}
 */
export async function* listZip(file) {
  const reader = new zip.ZipReader(new zip.BlobReader(file), { checkCrc32: true });
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.symlink) throw new Refusal("It holds a link");
      if (entry.encrypted) throw new Refusal("It has a password");
      yield {
        names: entry.filename.split(/[/\\]/).filter((name) => name !== "" && name !== "."),
        size: entry.uncompressedSize,
        time: entry.lastModDate.getTime(),
        isReadOnly: Boolean(entry.unixMode ? !(entry.unixMode & WRITABLE) : entry.msdosAttributes?.readOnly),
        read: entry.directory ? undefined : () => entry.getData(new zip.Uint8ArrayWriter()).catch(explain),
      };
    }
  } catch (error) {
    explain(error);
  }
}

/**
 * Puts the library's errors in words for the user.
 * @param {any} error
 * @returns {never}
 */
function explain(error) {
  if (error.message === zip.ERR_UNSAFE_FILENAME) throw new Error("It holds a path that leads outside it");
  if (error.message === zip.ERR_UNSUPPORTED_COMPRESSION) throw new Error("It is packed by a method other than Deflate");
  throw error instanceof Refusal ? error : new Error("It is damaged, or is not a zip file");
}

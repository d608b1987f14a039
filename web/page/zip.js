// Only "Download all" needs this library, so it is a file of its own.
export { downloadZip } from "client-zip";

// web/build copies this library beside the page.
export * from "client-zip";

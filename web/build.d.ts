// The constants that bundle.js defines for the page and the service worker.
declare const JSPI_MODULE: string;
declare const ASYNCIFY_MODULE: string;
declare const VERSION: string;
declare const FILES: string[];

// What web/build adds to the page and to the service worker.
declare const BUILD: number;
declare const VERSION: string;
declare const FILES: string[];

// What web/build adds to the service worker.
declare const VERSION: string;
declare const FILES: string[];

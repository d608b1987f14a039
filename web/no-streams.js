// xz-decompress names Node's streams, which it needs only outside a browser. web/build gives it this.
export {};

/** The server writes this at the top of `sw.js`. */
declare const RELEASE: { name: string; prefix: string; pages: string[]; files: string[] };

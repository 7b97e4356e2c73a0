// The package's main entry registers 153 stock nodes. The core has none, and no types of its own.
declare module 'litegraph.js/build/litegraph.core.js' {
  export * from 'litegraph.js';
}

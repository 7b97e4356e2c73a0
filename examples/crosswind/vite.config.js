export default {
  // Sparkloom is linked from the repository, which has a Pixi of its own.
  resolve: { dedupe: ['pixi.js'] },
  // The page's policy allows no data: addresses.
  build: { assetsInlineLimit: 0 },
};

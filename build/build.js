// `npm run build [-- BUNDLE…]`
import { buildBundles, PRODUCT_BUNDLES } from './bundles.js';

const names = process.argv.slice(2);
await buildBundles(names.length > 0 ? names : PRODUCT_BUNDLES);

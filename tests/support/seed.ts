/** The suite's random runs are the same each time. Set `SPARKLOOM_SEED` to try others. */
export const SEED = Number(process.env.SPARKLOOM_SEED ?? 1);

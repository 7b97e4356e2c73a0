/** The version of the form in which a pack holds its effects. */
export const PACK_FORMAT = 1;

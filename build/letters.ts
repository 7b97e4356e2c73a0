/** In the order in which minifiers hand them out, since gzip makes the most of few and frequent letters. */
export const LETTERS = [...'etnriaoscludfpmhgvybxwkjqzABCDEFGHIJKLMNOPQRSTUVWXYZ'];

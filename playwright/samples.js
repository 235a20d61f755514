// Games that several tests use.

/** Over at 31-31, with two squares empty. */
export const DRAW =
  "f5d6c5f4e3c6d3f6e6d7g3c4e7f7g5c3b4g4g6h4h5h6h3h2f3b3d2b5a3c2a4a5e2a2b6a6c7d8e8c1f2c8b8f8g8d1g2e1f1b7a8a7a1h1g7g1b2b1";

/** Black's c5 takes every white disc. White's f5 allowed it. */
export const BEFORE_WIPE_OUT = "e6f4e3f6g5d6e7f5";

/** Black is named to move, but is stuck. For White, g5 is +48 and h6 is +36. */
export const STUCK = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOOX";

/**
 * A file for an input to take.
 * @param {string} name
 * @param {string} text
 */
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/**
 * A game in PGN.
 * @param {string} black
 * @param {string} moves
 */
export const pgn = (black, moves) => `[Event "Club"]\n[Black "${black}"]\n[White "Blanc"]\n\n${moves}\n\n`;

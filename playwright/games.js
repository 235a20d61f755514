// What the tests and scripts that serve every game need to know of each.

import { BEFORE_WIPE_OUT, DRAW } from "./samples.js";

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} path Below the site's root.
 * @property {number} firstVisit The most gzipped bytes that one may fetch.
 * @property {["Black", "White"] | ["White", "Black"]} sides The one that opens, and the other.
 * @property {string} middle Moves after which the first side has a long way to go.
 * @property {string} beforeWin Moves after which it wins at once, by a mistake of the other's.
 * @property {string} winning That move.
 * @property {string} [mistake] Moves that end in a mistake, if the game was lost before that one.
 * @property {string} [withPass] Moves after which it is told of a pass.
 * @property {string} won The moves with that one.
 * @property {string} solved The link's part for a review at a position with values, which are exact if there is a solver.
 * @property {boolean} hasSolver
 * @property {number} stones How many a careless player places in a game, before passing to its end.
 * @property {string} records Two good games and a bad one between them, as text.
 */

/** @type {Game[]} */
export const GAMES = [
  {
    title: "Othello",
    path: "",
    firstVisit: 380_000,
    sides: ["Black", "White"],
    middle: DRAW.slice(0, 42),
    beforeWin: BEFORE_WIPE_OUT,
    winning: "c5",
    won: `${BEFORE_WIPE_OUT}c5`,
    withPass: "d3c3b3b2f5a3a1c1e3",
    solved: `ply=44&moves=${DRAW}`,
    hasSolver: true,
    stones: Infinity,
    records: `${DRAW}\nf5f5\n${BEFORE_WIPE_OUT}`,
  },
  {
    title: "Gomoku",
    path: "gomoku/",
    firstVisit: 400_000,
    sides: ["Black", "White"],
    middle: "f9,e5,a4,c9,h8,g7",
    beforeWin: "h8,i9,i8,g10,j8,k11,k8,g8",
    winning: "l8",
    mistake: "h8,i9,i8,g10,j8,k11,a1",
    won: "h8,i9,i8,g10,j8,k11,k8,g8,l8",
    solved: "ply=6&moves=h8,i9,i8,g10,j8,k11,k8,g8,l8",
    hasSolver: true,
    stones: Infinity,
    records: "h8i9j10\nh8h8\nh8i9i8g10j8k11k8g8",
  },
  {
    title: "Go of Life",
    path: "go-of-life/",
    firstVisit: 400_000,
    sides: ["Black", "White"],
    middle: "e5,c4,f3,d6,e7,d3",
    beforeWin: "e5,pass",
    winning: "pass",
    won: "e5,pass,pass",
    solved: "ply=4&moves=e5,c4,f3,d6,e7,d3",
    hasSolver: false,
    stones: 4,
    records: "e5 c4 f3\ne5 e5\ne5 c3 e4 c7 e6 g7 d5 g3*",
  },
  {
    title: "Chess",
    path: "chess/",
    firstVisit: 400_000,
    sides: ["White", "Black"],
    middle: "e2e4,e7e5,g1f3,b8c6,f1b5,a7a6,b5c6,d7c6",
    beforeWin: "e2e4,g7g5,d2d4,f7f6",
    winning: "d1h5",
    won: "e2e4,g7g5,d2d4,f7f6,d1h5",
    solved: "ply=4&moves=e2e4,g7g5,d2d4,f7f6,d1h5",
    hasSolver: true,
    stones: Infinity,
    records: "1. e4 e5\n1. e4 e4\n1. e4 g5 2. d4 f6",
  },
];

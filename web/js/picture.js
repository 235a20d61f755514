// Saves the board as SVG or PNG. It draws what the page shows, so it knows no game, and a turned board stays turned.

/** A square's side, which is that of a chess piece. */
const CELL = 40;
const PNG_SCALE = 3;

/** How an element of the page's own drawing is painted. */
const PAINT = ["fill", "stroke", "stroke-width", "stroke-linejoin", "stroke-linecap"];

/**
 * @param {number} x
 * @param {number} y
 * @param {unknown} words
 * @param {string} fill
 */
const text = (x, y, words, fill) => `<text x="${x}" y="${y + 6}" fill="${fill}">${words}</text>`;

/**
 * The piece of chess whose square has this corner.
 * @param {number} x
 * @param {number} y
 */
function figure(x, y) {
  const holders = /** @type {NodeListOf<SVGElement>} */ (document.querySelectorAll("main .figures > g > g"));
  const holder = [...holders].find((each) => each.getAttribute("style")?.startsWith(`translate:${x}px ${y}px`));
  const paths = [...(holder?.querySelectorAll("path") ?? [])].map((path) => {
    const paint = PAINT.map((name) => `${name}="${getComputedStyle(path).getPropertyValue(name)}"`);
    return `<path d="${path.getAttribute("d")}" ${paint.join(" ")}/>`;
  });
  return paths.length ? `<g transform="translate(${x} ${y})">${paths.join("")}</g>` : "";
}

/**
 * @param {string[]} numbered The moves whose pieces get their numbers.
 * @returns {{ svg: string, side: number }}
 */
function draw(numbered) {
  const squares = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main [data-square]")]);
  const [size, isChess] = [Math.sqrt(squares.length), "piece" in squares[0].dataset];
  const hasPoints = Boolean(document.querySelector("main .star"));
  const [board, side] = [size * CELL, (size + 1) * CELL];
  const inset = hasPoints ? CELL / 2 : 0;
  const parts = [`<rect width="${board}" height="${board}" fill="${isChess || hasPoints ? "#e6c588" : "#2a9468"}"/>`];
  for (let at = inset; at <= board - inset && !isChess; at += CELL) {
    parts.push(`<path d="M${inset} ${at}H${board - inset}M${at} ${inset}V${board - inset}" stroke="#222"/>`);
  }
  squares.forEach(({ dataset, classList }, index) => {
    const [left, top] = [(index % size) * CELL, Math.floor(index / size) * CELL];
    const [x, y, isBlack] = [left + CELL / 2, top + CELL / 2, dataset.disc === "black"];
    if (classList.contains("dark")) parts.push(`<rect x="${left}" y="${top}" width="${CELL}" height="${CELL}" fill="#b0834f"/>`);
    if (classList.contains("star")) parts.push(`<circle cx="${x}" cy="${y}" r="3" fill="#222"/>`);
    if (isChess) parts.push(figure(left, top));
    if (isChess || dataset.disc === "none") return;
    parts.push(`<circle cx="${x}" cy="${y}" r="17.5" fill="${isBlack ? "#151515" : "#fff"}" stroke="#222"/>`);
    const number = numbered.lastIndexOf(String(dataset.square)) + 1;
    if (number) parts.push(text(x, y, number, isBlack ? "#fff" : "#000"));
  });
  document.querySelectorAll("main .columns span").forEach((name, index) => parts.push(text((index + 0.5) * CELL, -12, name.textContent, "#444")));
  document.querySelectorAll("main .rows span").forEach((name, index) => parts.push(text(-13, (index + 0.5) * CELL, name.textContent, "#444")));
  const frame = `width="${side}" height="${side}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame} viewBox="-28 -28 ${side} ${side}" font-family="sans-serif" font-size="17" text-anchor="middle">`;
  return { svg: `${svg}<rect x="-28" y="-28" ${frame} fill="#fff"/>${parts.join("")}</svg>\n`, side };
}

/**
 * @param {Blob} drawing
 * @param {number} side
 * @returns {Promise<Blob>}
 */
async function asPng(drawing, side) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(drawing) });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * side, PNG_SCALE * side);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

/** @param {HTMLElement} button Its data names the kind of file, and the moves so far. */
export async function savePicture({ dataset: { picture, moves = "" } }) {
  const { svg, side } = draw(document.querySelector("#numbered:checked") ? moves.replaceAll("*", "").split(" ") : []);
  const drawing = new Blob([svg], { type: "image/svg+xml" });
  const href = URL.createObjectURL(picture === "png" ? await asPng(drawing, side) : drawing);
  Object.assign(document.createElement("a"), { href, download: `position.${picture}` }).click();
}

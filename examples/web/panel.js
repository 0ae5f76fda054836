// The players, what lies beside the board, and the story of the game.
import { byId, capitalized, fill, html, menu, picture, spaced } from "./dom.js";
import { pieceSvg, symbolSvg } from "./engine.js";
import { SEAT_KINDS } from "./session.js";

/** @import { Tile } from "./types" */
/** @import { Scene } from "./main.js" */

/** @param {string} source SVG text, or empty. @param {string} name @param {number} count */
const counted = (source, name, count) =>
  html("span", { class: "count" }, source ? picture(source, spaced(name), "icon") : `${spaced(name)} `, String(count));

/** @param {Record<string, number>} supply @param {string} [color] */
const pieces = (supply, color) =>
  Object.entries(supply).map(([piece, count]) => counted(pieceSvg(piece, color), piece, count));

/** @param {Scene} scene @param {string} title @param {Tile[]} tiles */
const tileRow = ({ game }, title, tiles) =>
  tiles.length > 0 &&
  html(
    "div",
    { class: "row", role: "group", "aria-label": title },
    html("small", {}, title),
    ...tiles.map((tile) => picture(game.tileSvg(tile), tile ?? "A hidden tile", "tile small")),
  );

/** The items off the board. @param {Scene} scene @param {number | null} owner */
const items = ({ game, view }, owner) =>
  view.items.map(
    (item, index) =>
      item.owner === owner && item.x === undefined &&
      picture(game.itemSvg(index), [item.kind, item.text, item.value || ""].join(" ").trim(), owner === null ? "item" : "icon"),
  );

/** @param {Scene} scene @param {number} seat */
function playerCard(scene, seat) {
  const { game, view, session } = scene;
  const player = view.players[seat];
  const kind = menu(SEAT_KINDS, session.seats[seat], { "aria-label": `Who plays for ${player.name}`, class: "extra" });
  kind.addEventListener("change", () => session.setSeat(seat, kind.value));
  const sum = Object.entries(player.categories).filter(([, points]) => points);
  return html(
    "section",
    { class: `player ${player.color}`, "aria-current": String(seat === game.decider || view.winners.includes(seat)) },
    html("h2", {}, html("bdi", { class: "name" }, player.name), html("span", { class: "score" }, String(player.score))),
    html(
      "div",
      { class: "row" },
      ...pieces({ follower: 0, ...player.supply }, player.color),
      ...Object.entries(player.counters).map(([name, count]) => count !== 0 && counted(symbolSvg(name), name, count)),
      ...items(scene, seat),
      kind,
    ),
    player.captives.length > 0 &&
      html("div", { class: "row" }, html("small", {}, "Holds"),
        ...player.captives.map(({ piece, owner }) => picture(pieceSvg(piece, view.players[owner].color), piece, "icon"))),
    tileRow(scene, "Hand", player.hand),
    tileRow(scene, "Face up", player.front),
    sum.length > 0 && html("p", { class: "sum extra" }, sum.map(([name, points]) => `${spaced(name)} ${points}`).join(" + ")),
  );
}

/** @param {Scene} scene */
export function showPanel(scene) {
  const { game, view, events } = scene;
  fill(byId("players"), ...view.players.map((_, seat) => playerCard(scene, seat)));
  fill(
    byId("stock"),
    html("div", { class: "row" },
      html("b", { id: "progress" }, view.over ? "Game over" : view.turn ? `Turn ${view.turn}` : "Setting up"),
      counted(game.tileSvg(null), "tiles left", view.bag + view.pile),
      ...pieces(view.bank),
      ...items(scene, null)),
    tileRow(scene, "On offer", view.display),
  );
  const scoresOnly = byId("scores-only").matches(":checked");
  const told = events.filter(({ type }) => !scoresOnly || type === "score" || type === "game-over").reverse();
  fill(
    byId("log"),
    ...told.map(({ type, text, players }) =>
      html("li", { class: `${type} ${players?.length === 1 ? view.players[players[0]].color : ""}` }, text)),
    told.length === 0 && html("li", {}, "Nobody has scored yet."),
  );
}

/** @param {Scene} scene @param {import("./engine.js").Segment} segment */
export function describeFeature({ game, view }, segment) {
  const feature = game.feature(segment);
  if (!feature) return "";
  const owners = feature.owners.map((seat) => view.players[seat].name).join(" and ");
  return [
    `${capitalized(feature.terrain)} of ${feature.tiles} ${feature.tiles === 1 ? "tile" : "tiles"}`,
    feature.isComplete ? "complete" : `worth ${feature.value} if the game ended now`,
    ...(owners ? [`held by ${owners}`] : []),
  ].join(", ");
}

// Ties the page together. Every change redraws it from the viewer's JSON.
import { Board } from "./board.js";
import { Choices, isSamePlace } from "./choices.js";
import { byId, capitalized, fill, find, html, options } from "./dom.js";
import { viewOf } from "./engine.js";
import { focusBoard, listenForInput } from "./input.js";
import { describeFeature, describeSquare, featureMenu } from "./inspect.js";
import { LANGUAGES, keepTranslated, onLanguage, say, useLanguage } from "./language.js";
import { CarcError, NONE, UndoEffect, VIEW_ALL, init } from "./libcarc/index.js";
import { announce, askFirst, notify } from "./notices.js";
import { endsEarly } from "./outcomes.js";
import { showPanel, showRemaining } from "./panel.js";
import { showProgress, showReview } from "./review.js";
import { Session } from "./session.js";
import { openSetup, prepareSetup } from "./setup.js";
import { keepGame, recall, remember, takeNewerGame } from "./storage.js";
import { Story, isNews } from "./story.js";
import { showTray } from "./tray.js";

/** @import { Action, BoardAction, Point, View } from "./types" */
/** @import { Segment } from "./engine.js" */
/** @import { Game, Verdict } from "./libcarc/index.js" */
/**
 * What the page shows.
 * @typedef {object} Scene
 * @property {Session} session
 * @property {Game} game The session's, or an earlier position of it.
 * @property {Verdict | null} verdict The reviewed move that is open on the board.
 * @property {number} viewer
 * @property {View} view
 * @property {Story} story
 * @property {Choices} choices
 * @property {"person" | "hidden" | "looking" | "bot" | "over" | "reviewing"} state
 */

const setup = find("setup", HTMLDialogElement);
const board = new Board(onPlace, onInspect);
/** @type {Scene | null} */
let scene = null;

/** @type {import("./tray.js").Handlers} */
const handlers = {
  useTool: (tool) => choose((choices) => choices.useTool(tool)),
  pick: (action) => choose((choices) => choices.pick(action)),
  turn: () => choose((choices) => choices.canTurn && choices.turn()),
  play,
  review,
  leaveReview: () => scene && show(scene.session),
};

/** Asks first, and drops the step if the game has ended or been replaced by then. @param {string} question @param {string} yes @param {(session: Session) => void} step */
function askToEnd(question, yes, step) {
  const session = scene?.session;
  askFirst(question, yes, () => session && session === scene?.session && !session.game.isOver && step(session));
}

/** @param {Action} action */
function play(action) {
  if (scene?.state !== "person") return;
  // A hint may name a tile in hand, and must not stay for the next player.
  notify("");
  if (!endsEarly(scene, action)) return scene.session.play(action.text);
  askToEnd(say("This ends the game."), action.label, (session) => session.play(action.text));
}

/** @param {(choices: Choices) => void} change @param {Segment | null} inspected */
function choose(change, inspected = null) {
  if (!scene) return;
  change(scene.choices);
  showTray(scene, handlers);
  board.show(scene, inspected);
}

/** A second tap turns a tile, and confirms anything else. @param {BoardAction} place */
function onPlace(place) {
  const picked = scene?.choices.picked;
  if (!picked || !isSamePlace(picked, place)) choose((choices) => choices.pick(choices.actionAt(place)));
  else if (picked.rotation === undefined) play(picked);
  else handlers.turn();
}

/** @param {Segment | null} segment @param {Point} [square] */
function onInspect(segment, square) {
  if (!scene) return;
  showDetails(false);
  choose((choices) => (choices.picked = null), segment);
  notify(segment ? describeFeature(scene, segment) : square ? describeSquare(scene, square) : "", scene.view);
}

/** @param {Segment} segment */
function showOnBoard(segment) {
  const isListing = document.activeElement?.id === "features" && document.body.classList.contains("detailed");
  onInspect(segment);
  // A phone would hide the list that the keys are walking through.
  showDetails(isListing);
  board.lookAt(segment);
}

/** @param {Session} session @param {number} viewer @returns {Scene["state"]} */
function stateOf({ game, looker, isPersonsMove }, viewer) {
  if (game.isOver) return "over";
  if (looker !== NONE) return "looking";
  return !isPersonsMove ? "bot" : viewer === game.decider ? "person" : "hidden";
}

/** @param {Session} session @param {boolean} isFresh Whether to keep nothing of what shows. @param {Verdict | null} verdict */
function show(session, isFresh = session.game !== scene?.game, verdict = null) {
  const game = verdict ? session.game.clone() : session.game;
  if (verdict) game.rewind(verdict.index);
  const viewer = verdict ? VIEW_ALL : session.viewer;
  const view = viewOf(game, viewer);
  const state = verdict ? "reviewing" : stateOf(session, viewer);
  const story = scene && !isFresh ? scene.story : new Story(game, showOnBoard);
  const added = story.update(view);
  const legal = view.decision?.actions ?? [];
  const compared = [verdict?.played ?? [], verdict?.best ?? []].flat().map((it) => game.rules.actionText(it));
  const actions = verdict ? compared.flatMap((text) => legal.filter((it) => it.text === text)) : legal;
  scene = { session, game, verdict, viewer, view, story, choices: new Choices(actions), state };
  document.body.dataset.state = state;
  const enabled = {
    undo: session.game.undoEffect !== UndoEffect.NOTHING,
    redo: session.game.canRedo,
    hint: state === "person",
    stop: !session.game.isOver,
    resign: session.resigner !== NONE,
    save: true,
  };
  for (const [id, isEnabled] of Object.entries(enabled)) byId(id).toggleAttribute("disabled", !isEnabled);
  if (view.over) board.camera.isManual = false;
  showPanel(scene, isFresh);
  fill(byId("all-features"), featureMenu(scene, showOnBoard));
  showReview(view, session.findings, openVerdict);
  showClock();
  choose(() => {});
  if (isFresh) return;
  board.celebrate(scene, added);
  for (const { text } of added.filter(isNews)) announce(text, view);
}

const redraw = () => scene && show(scene.session, true);

async function review() {
  const session = scene?.session;
  if (!session) return;
  showDetails(true);
  byId("start-review").remove();
  showProgress(0);
  await session.review(showProgress);
  if (session.findings) show(session);
}

/** Shows the position before a reviewed move. The game itself stays at its end. @param {Verdict} verdict */
function openVerdict(verdict) {
  if (!scene) return;
  showDetails(false);
  board.camera.isManual = false;
  show(scene.session, true, verdict);
  handlers.pick(scene.choices.actions[0]);
}

/** A phone has room for the details or for the board. @param {boolean} isShown */
function showDetails(isShown) {
  byId("details").setAttribute("aria-pressed", String(document.body.classList.toggle("detailed", isShown)));
}

function showClock() {
  const seconds = Math.floor(scene?.session.seconds ?? NONE);
  const text = seconds === NONE ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (byId("clock").textContent !== text) fill(byId("clock"), text);
}

function tick() {
  if (!scene || scene.game.time === NONE || scene.session.game.isOver || followOtherTab()) return;
  const { session, game } = scene;
  showClock();
  remember("clock", String(session.seconds));
  if (Math.floor(session.seconds / 60) > Math.floor(game.time / 60)) session.reportTime();
}

/** @param {Session} session */
function adopt(session) {
  scene?.session.close();
  session.onChange = () => {
    if (followOtherTab()) return;
    remember("clock", String(session.seconds));
    keepGame(session.save());
    show(session);
  };
  show(session);
}

/** The session of a record, or null after saying why not. @param {Uint8Array} record @param {string} name */
function read(record, name) {
  try {
    return Session.load(record);
  } catch (error) {
    if (!(error instanceof CarcError)) throw error;
    const message = `${say("{name} cannot be loaded.", { name })} ${capitalized(error.message)}`;
    if (setup.open) fill(byId("setup-error"), message);
    else notify(message);
    return null;
  }
}

/** Takes up the kept game if it is newer than this tab's. Its bots wait until this tab is used. */
function followOtherTab() {
  const record = takeNewerGame();
  const session = record && read(new TextEncoder().encode(record), say("Your last game"));
  if (!session) return false;
  if (scene) notify(say("The game has gone on in another tab."));
  session.setClock(Math.max(session.game.time, Number(recall("clock")) || 0));
  adopt(session);
  return true;
}

/** Starts a new or loaded game, in place of the present one. @param {Session} session */
function begin(session) {
  const replace = () => {
    takeNewerGame();
    setup.close();
    focusBoard();
    showDetails(false);
    notify("");
    board.camera.isManual = false;
    session.setClock(session.game.time);
    adopt(session);
    session.resume();
  };
  followOtherTab();
  if (!scene || scene.session.game.isOver) replace();
  else askFirst(say("The game under way is not finished. Discard it?"), say("Discard it"), replace);
}

function save() {
  if (!scene) return;
  scene.session.reportTime();
  const href = URL.createObjectURL(new Blob([scene.session.save()], { type: "text/plain" }));
  html("a", { href, download: "game.carc" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function resign() {
  const seat = scene?.session.resigner ?? NONE;
  const name = scene?.view.players[seat].name ?? "";
  askToEnd(say("Does {name} give up?", { name }), say("Resign"), (session) => session.resign(seat));
}

async function hint() {
  if (!scene) return;
  focusBoard();
  byId("hint").toggleAttribute("disabled", true);
  const text = await scene.session.hint();
  const action = scene.choices.actions.find((legal) => legal.text === text);
  if (!action) return;
  byId("hint").removeAttribute("disabled");
  handlers.pick(action);
  notify(say("Hint: {move}", { move: action.label }), scene.view);
}

function listenForKeys() {
  const press = (/** @type {string} */ id) => () => document.getElementById(id)?.click();
  const pan = (/** @type {number} */ right, /** @type {number} */ down) => () =>
    board.camera.pan(60 * right, 60 * down);
  listenForInput({
    Enter: press("confirm"),
    r: press("turn"),
    u: press("undo"),
    y: press("redo"),
    h: press("hint"),
    f: press("fit"),
    "+": press("zoom-in"),
    "-": press("zoom-out"),
    Escape: () => onInspect(null),
    ArrowLeft: pan(1, 0),
    ArrowRight: pan(-1, 0),
    ArrowUp: pan(0, 1),
    ArrowDown: pan(0, -1),
  });
}

function listenForClicks() {
  const file = find("file", HTMLInputElement);
  const clicks = {
    new: openSetup,
    undo: () => scene?.session.undo() || notify(say("No person has made a move to take back.")),
    redo: () => scene?.session.redo(),
    hint,
    save,
    load: () => file.click(),
    "setup-load": () => file.click(),
    stop: () => askToEnd(say("End the game now, with final scoring?"), say("End game"), (it) => it.stop()),
    resign,
    details: () => showDetails(!document.body.classList.contains("detailed")),
    "full-log": redraw,
    "zoom-in": () => board.camera.zoom(1.4),
    "zoom-out": () => board.camera.zoom(1 / 1.4),
    fit: () => board.fit(),
  };
  for (const [id, command] of Object.entries(clicks)) byId(id).addEventListener("click", command);
  byId("remaining").addEventListener("toggle", () => scene && showRemaining(scene));
  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    const session = chosen && read(new Uint8Array(await chosen.arrayBuffer()), chosen.name);
    if (session) begin(session);
    file.value = "";
  });
  find("board", SVGSVGElement).addEventListener("contextmenu", (event) => {
    event.preventDefault();
    handlers.turn();
  });
}

function offerLanguages() {
  for (const select of document.querySelectorAll("select")) {
    if (!select.matches(".language")) continue;
    fill(select, ...options(Object.entries(LANGUAGES), document.documentElement.lang));
    onLanguage(() => (select.value = document.documentElement.lang));
    select.addEventListener("change", () => {
      remember("language", select.value);
      void useLanguage(select.value);
    });
  }
  onLanguage(redraw);
}

addEventListener("error", (event) => notify(event.message));
addEventListener("unhandledrejection", (event) => notify(String(event.reason)));
await init();
keepTranslated(document.body);
prepareSetup(begin);
await useLanguage(recall("language") ?? navigator.language);
offerLanguages();
listenForKeys();
listenForClicks();
setInterval(tick, 1000);
addEventListener("pagehide", tick);
addEventListener("storage", followOtherTab);
for (const use of ["focus", "pointerdown", "keydown"]) addEventListener(use, () => scene?.session.wakeBot());
openSetup();
if (followOtherTab()) {
  setup.close();
  /** @type {Scene | null} */ (scene)?.session.resume();
}

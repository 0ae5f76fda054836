// One game at one screen: who plays each seat, whose secrets may show, and the bots' turns.
import { viewOf } from "./engine.js";
import { Game, NONE, UndoEffect, VIEW_PUBLIC as PUBLIC, actionPass } from "./libcarc/index.js";
import { ADVISER, PERSON, botOf, seatKind } from "./seats.js";
import { stopThinking, think } from "./thinker.js";

/** A record says nothing of bots, so a saved game ends in a comment that does. */
const SEATS_NOTE = "# seats:";
/** A comment for a game whose one person may not be the one at the screen. */
const COVERED_NOTE = "# covered";
/** A bot waits this long before its turn, so that people can follow the game. */
const PACE_MS = 450;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Passing is no choice if there is nothing else to do. @param {Game} game */
function mustPass(game) {
  const legal = game.legalActions();
  return legal.length === 1 && legal[0] === actionPass();
}

export class Session {
  /** Stands for the bot's turn under way, which any change calls off. @type {object | null} */
  #botTurn = null;
  /** The one person, once it is sure that nobody else is at the screen. */
  #alone;
  /** The decider, if they have asked to see their secrets. */
  #revealed = NONE;
  #lastMover = NONE;
  #clockStart = 0;
  /** A person who looks at their secrets out of turn. The game waits for them. */
  looker = NONE;
  /** The person who moved last. */
  lastPerson = NONE;
  /** The review of the game as it stands, once there is one. @type {import("./review.js").Findings | null} */
  findings = null;
  /** Called after every change. */
  onChange = () => {};

  /** @param {Game} game @param {string[]} seats PERSON or a kind of bot, for each seat. */
  constructor(game, seats) {
    this.game = game;
    this.seats = seats;
    this.#alone = this.#onlyPerson;
    this.setClock(game.time);
  }

  /** @param {Uint8Array} record */
  static load(record) {
    const game = Game.load(record);
    const lines = new TextDecoder()
      .decode(record.filter((byte) => byte > 0 && byte < 128)) // ASCII alone, so that UTF-16 reads the same.
      .split(/\r?\n/);
    const note = lines.findLast((line) => line.startsWith(SEATS_NOTE));
    const kinds = note?.slice(SEATS_NOTE.length).trim().split(" ") ?? [];
    const seats = game.players.map((_, seat) => seatKind(kinds[seat] ?? PERSON));
    const session = new Session(game, seats);
    if (lines.includes(COVERED_NOTE)) session.#alone = NONE;
    return session;
  }

  save() {
    const cover = this.#alone === this.#onlyPerson ? "" : `${COVERED_NOTE}\n`;
    return `${this.game.save()}${cover}${SEATS_NOTE} ${this.seats.join(" ")}\n`;
  }

  close() {
    this.#interrupt();
    this.game.dispose();
  }

  /** @param {number} seat */
  isPerson(seat) {
    return this.seats[seat] === PERSON;
  }

  get isPersonsMove() {
    return this.isPerson(this.game.decider);
  }

  get #onlyPerson() {
    const first = this.seats.indexOf(PERSON);
    return first >= 0 && first === this.seats.lastIndexOf(PERSON) ? first : NONE;
  }

  /** A person alone always sees their own secrets. Of several, each does only after asking. */
  get viewer() {
    const { game } = this;
    if (this.#alone !== NONE) return this.#alone;
    if (this.looker !== NONE) return this.looker;
    if (!this.isPersonsMove) return PUBLIC;
    if (this.#revealed === game.decider) return game.decider;
    const seenBy = (/** @type {number} */ viewer) =>
      JSON.stringify({ ...viewOf(game, viewer), decision: null });
    return seenBy(game.decider) === seenBy(PUBLIC) ? game.decider : PUBLIC;
  }

  /** Shows a person their secrets, until the next change or until their turn is over. @param {number} seat */
  look(seat) {
    if (seat === this.#onlyPerson) this.#alone = seat;
    if (seat === this.#alone || seat === this.game.decider) {
      this.#revealed = seat;
      return this.resume();
    }
    this.#interrupt();
    this.#revealed = NONE;
    this.looker = seat;
    this.onChange();
  }

  /** @param {number} seat @param {string} kind */
  setSeat(seat, kind) {
    this.seats[seat] = kind;
    // Whoever made the change may not be the person who is left.
    const only = this.#onlyPerson;
    this.#alone = only === this.#alone || only === this.#revealed ? only : NONE;
    this.resume();
  }

  /** @param {number} seconds */
  setClock(seconds) {
    this.#clockStart = performance.now() - 1000 * seconds;
  }

  /** The seconds on the clock, with their fraction, or NONE if the game is untimed. */
  get seconds() {
    if (this.game.time === NONE || this.game.isOver) return this.game.time;
    return Math.max(this.game.time, (performance.now() - this.#clockStart) / 1000);
  }

  /** Tells a timed game the time. Returns false if that ended it. */
  reportTime() {
    if (this.game.time === NONE || this.game.isOver) return true;
    this.game.reportTime(Math.floor(this.seconds));
    if (!this.game.isOver) return true;
    this.resume();
    return false;
  }

  /** @param {string} action */
  play(action) {
    if (!this.reportTime()) return;
    this.#lastMover = this.game.decider;
    if (this.isPersonsMove) this.lastPerson = this.game.decider;
    this.game.apply(action);
    this.resume();
  }

  stop() {
    this.game.stop();
    this.resume();
  }

  /** The person who may resign now, or NONE. */
  get resigner() {
    const seat = this.isPersonsMove ? this.game.decider : this.#onlyPerson;
    return seat === NONE || this.game.isOver || this.game.resigned & (1 << seat) ? NONE : seat;
  }

  /** @param {number} seat */
  resign(seat) {
    this.game.resign(seat);
    this.resume();
  }

  get #awaitsChoice() {
    return this.isPersonsMove && !mustPass(this.game);
  }

  /** Goes back to the last choice that a person made. Returns false if there was none. */
  undo() {
    const { game } = this;
    let steps = 0;
    for (; game.undoEffect !== UndoEffect.NOTHING; steps++) {
      game.undo();
      if (!this.#awaitsChoice) continue;
      this.resume();
      return true;
    }
    while (steps--) game.redo();
    return false;
  }

  /** Goes forward again to a person's next choice. */
  redo() {
    do this.game.redo();
    while (this.game.canRedo && !this.#awaitsChoice);
    this.resume();
  }

  /** A strong bot's choice, or null if the game moved on meanwhile. @returns {Promise<string | null>} */
  hint() {
    return think("choose", this.game, ADVISER);
  }

  /** Sets `findings`, unless the game changes meanwhile. @param {(share: number) => void} onProgress */
  async review(onProgress) {
    this.findings = await think("review", this.game, null, onProgress);
  }

  #interrupt() {
    this.findings = null;
    this.#botTurn = null;
    this.looker = NONE;
    stopThinking();
  }

  /** Shows the position, and lets a bot decide if it is not for a person to. */
  resume() {
    this.#interrupt();
    const { game } = this;
    while (this.isPersonsMove && mustPass(game)) game.apply(actionPass());
    if (game.decider !== this.#revealed) this.#revealed = NONE;
    void this.wakeBot();
    this.onChange();
  }

  /** Lets a bot decide, unless one is at it or it is no bot's move. */
  async wakeBot() {
    const { decider } = this.game;
    if (this.#botTurn || decider === NONE || this.isPersonsMove || this.looker !== NONE) return;
    const turn = (this.#botTurn = {});
    const [action] = await Promise.all([
      think("choose", this.game, botOf(this.seats[decider])),
      sleep(decider === this.#lastMover || decider < 0 ? 0 : PACE_MS),
    ]);
    if (turn === this.#botTurn) this.play(action);
  }
}

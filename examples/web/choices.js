// Sorts the legal actions by their fields alone, so that a new rule needs no new code here.

/** @import { Action, BoardAction } from "./types" */

/** @param {Action} action @returns {action is BoardAction} */
const isOnBoard = (action) => action.x !== undefined;

/** @param {Action} a @param {Action} b */
export const isSamePlace = (a, b) => a.x === b.x && a.y === b.y && a.spot === b.spot;

/** @param {BoardAction[]} actions @param {(action: BoardAction) => unknown[]} key */
function group(actions, key) {
  /** @type {Map<string, BoardAction[]>} */
  const groups = new Map();
  for (const action of actions) {
    const name = JSON.stringify(key(action));
    if (!groups.get(name)?.push(action)) groups.set(name, [action]);
  }
  return [...groups.values()];
}

/** What a person has picked so far, on the way to one action. */
export class Choices {
  /** The action that waits to be confirmed. @type {Action | null} */
  picked = null;
  /** How the tile in hand is turned. */
  rotation = 0;

  /** @param {Action[]} actions */
  constructor(actions) {
    this.actions = actions;
    /** Actions without a square. */
    this.buttons = actions.filter((action) => !isOnBoard(action));
    /** A tool is all the actions that differ only in where they happen: one tile to lay, one piece to place. */
    this.tools = group(actions.filter(isOnBoard), (a) => [
      a.type,
      a.tile,
      a.face_down,
      a.piece,
      a.number,
      a.seat,
    ]);
    this.tool = this.tools[0] ?? [];
  }

  /** The tool's actions, by square and spot. Those of one place differ in rotation. */
  get places() {
    return group(this.tool, (action) => [action.x, action.y, action.spot]);
  }

  get pickedOnBoard() {
    return this.picked && isOnBoard(this.picked) ? this.picked : null;
  }

  get canTurn() {
    const picked = this.pickedOnBoard;
    if (picked) return this.tool.some((action) => action !== picked && isSamePlace(action, picked));
    return this.tool.some((action) => action.rotation);
  }

  /** @param {BoardAction[]} tool */
  useTool(tool) {
    this.tool = tool;
    this.picked = null;
  }

  /** @param {Action} action */
  pick(action) {
    this.picked = action;
    this.tool = this.tools.find((tool) => tool.some((other) => other === action)) ?? this.tool;
    this.rotation = action.rotation ?? this.rotation;
  }

  /** The action at a place that is nearest clockwise to how the tile is turned. @param {Action} place */
  actionAt(place) {
    const turns = (/** @type {Action} */ action) => ((action.rotation ?? 0) - this.rotation + 4) % 4;
    return this.tool.filter((action) => isSamePlace(action, place)).sort((a, b) => turns(a) - turns(b))[0];
  }

  /** Turns the tile: freely in the hand, and to its next legal rotation on the board. */
  turn() {
    this.rotation = (this.rotation + 1) % 4;
    if (this.pickedOnBoard) this.pick(this.actionAt(this.pickedOnBoard));
  }
}

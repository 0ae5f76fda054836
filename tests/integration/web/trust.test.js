// No slip of the hand loses a game, answers a second question or shows another's tiles.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  agree,
  click,
  decide,
  fillSetup,
  hands,
  lastNotice,
  middleOf,
  offerFile,
  openTab,
  recordOf,
  screenshot,
  stateOf,
  typeInto,
  whenReady,
  withGame,
  withPage,
} from "./browser.js";
import { carc, findGame, preferring, proposedTrade } from "./library.js";

const { Game } = carc;
const moveCount = async (page) => Game.load(await recordOf(page)).history().length;
const isHidden = (hand) => hand.length > 0 && hand.every((name) => name === "A hidden tile");
const atTurn = (rules, turn) => findGame(rules, (game) => game.decision.turn === turn);
const canPass = (actions) => actions.length > 1 && actions.some(({ type }) => type === "pass");

test("Enter confirms the picked move, whichever button was clicked before", async () =>
  withGame(await atTurn("classic", 5), async (page) => {
    await click(page, "#new");
    await click(page, "#setup-close");
    const before = await moveCount(page);
    await page.keyboard.press("h");
    await page.waitForSelector("#confirm:enabled");
    await page.keyboard.press("Enter");
    const laid = await recordOf(page);
    assert.ok((await moveCount(page)) > before);
    await page.keyboard.press("Enter");
    assert.equal(await recordOf(page), laid);

    await click(page, "#undo");
    await click(page, ".target");
    await page.keyboard.press("Enter");
    assert.ok((await moveCount(page)) > before);
    assert.equal(await page.locator("dialog[open]").count(), 0);
  }));

test("Start and Load ask before they discard an unfinished game", async () =>
  withGame(await atTurn("classic", 5), async (page) => {
    const kept = await recordOf(page);
    await click(page, "#new");
    await page.keyboard.press("Enter");
    assert.match(await page.textContent("#ask[open]"), /not finished/);
    await screenshot(page, "discard");
    await page.keyboard.press("Enter");
    assert.equal(await recordOf(page), kept);

    const other = await atTurn("classic river", 2);
    await offerFile(page, other.save());
    await click(page, "#ask[open] #ask-no");
    assert.equal(await recordOf(page), kept);
    await offerFile(page, other.save());
    assert.ok(await agree(page));
    assert.ok((await recordOf(page)).startsWith(other.save()));
  }));

test("a tab follows the game in another, and never overwrites it", async () =>
  withGame(await atTurn("classic", 3), async (first) => {
    const second = await openTab(first.context());
    while ((await second.textContent("#progress")) !== "Turn 5") await decide(second, 0);
    await first.waitForSelector("#progress:text-is('Turn 5')");
    assert.match(await lastNotice(first), /another tab/);
    await second.close();

    // A tab hears nothing of its own writes, just as a frozen one hears nothing of another's.
    const newer = `${(await atTurn("classic", 9)).save()}# seats: person person\n`;
    await click(first, ".target");
    await first.evaluate((record) => localStorage.setItem("libcarc-game", record), newer);
    await click(first, "#confirm");
    assert.equal(await recordOf(first), newer);
    assert.equal(await first.textContent("#progress"), "Turn 9");
  }));

/** Clicks one button, and has the second half of a double click land on the other, wherever that is. */
async function doubleClick(page, first, second) {
  assert.ok(await click(page, first));
  const between = [await recordOf(page), await stateOf(page)];
  const { x, y } = await middleOf(page, second);
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.deepEqual([await recordOf(page), await stateOf(page)], between);
  assert.equal(await page.locator("dialog[open]").count(), 0);
}

const handsAtFigure = () => findGame("classic tiles-in-hand", (_, actions) => canPass(actions));

test("a double click does not show the next hand", async () =>
  withGame(await handsAtFigure(), async (page) => {
    await click(page, "#reveal");
    await click(page, ".target");
    await doubleClick(page, "#confirm", "#reveal");
    assert.ok((await hands(page)).every(isHidden));
    await click(page, "#reveal");
    assert.equal(await stateOf(page), "person");
  }));

test("a double tap does not show the next hand", async () =>
  withGame(
    await handsAtFigure(),
    async (page) => {
      await click(page, "#reveal");
      await click(page, ".target");
      const at = await middleOf(page, "#confirm");
      const hits = await page.evaluateHandle(() => {
        const seen = [];
        addEventListener("click", ({ target }) => seen.push(target.closest("button")?.id), true);
        return seen;
      });
      // Stated times make it a double tap on any machine.
      const touch = await page.context().newCDPSession(page);
      await page.waitForTimeout(1000);
      const begun = Date.now() / 1000 - 0.2;
      for (const count of [1, 2]) {
        const timestamp = begun + count / 12;
        const send = (type, touchPoints) =>
          touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
        const { y } = await middleOf(page, "#confirm, #reveal");
        // Together, so that a slow machine makes no long press of them.
        await Promise.all([send("touchStart", [{ x: at.x, y }]), send("touchEnd", [])]);
        await page.waitForFunction(([seen, wanted]) => seen.length === wanted, [hits, count]);
      }
      assert.deepEqual(await hits.jsonValue(), ["confirm", "reveal"]);
      assert.equal(await stateOf(page), "hidden");
    },
    PHONE,
  ));

test("a double click does not accept a trade for the partner", async () => {
  const game = await proposedTrade();
  game.undo();
  await withGame(game, async (page) => {
    await doubleClick(page, "#commands .action", "#commands .action");
    assert.equal(await page.textContent("#commands .action"), "Accept the trade");
  });
});

test("a double click buys no ship", async () => {
  const leadsToShips = (game) => {
    const after = game.clone();
    after.apply(carc.actionPass());
    return after.decision.name === "buy-ship";
  };
  const game = await findGame("south-seas", (it, actions) => canPass(actions) && leadsToShips(it));
  await withGame(game, (page) => doubleClick(page, "#commands .action", "#answers .action"));
});

test("a double click does not finish the puzzle, and Finish asks", async () => {
  const isLastTile = (game, actions) => {
    const { bag, players } = game.json(0);
    return bag === 0 && players[0].front.length === 0 && actions.some(({ type }) => type === "lay");
  };
  const prefer = preferring("lay", "turn-up");
  await withGame(await findGame("puzzle", isLastTile, { players: 1, prefer }), async (page) => {
    await click(page, ".target");
    await doubleClick(page, "#confirm", "#commands .action");
    await click(page, "#commands .action");
    assert.equal(await stateOf(page), "person");
    assert.ok(await agree(page));
    assert.equal(await stateOf(page), "over");
  });
});

test("handing one of two seats to a bot keeps the other hand covered", async () =>
  withGame(await atTurn("classic tiles-in-hand", 1), async (page) => {
    await click(page, "#reveal");
    await page.selectOption(".player:first-child select", "random");
    assert.ok((await hands(page)).every(isHidden));
    await page.waitForSelector("body[data-state=hidden]");
    assert.ok((await hands(page)).every(isHidden));
    await click(page, "#reveal");
    assert.deepEqual((await hands(page)).map(isHidden), [true, false]);
  }));

test("that hand stays covered after a reload, until its player has looked", async () =>
  withGame(await atTurn("classic tiles-in-hand", 1), async (page) => {
    const reload = () => page.reload().then(() => whenReady(page));
    // It is the first seat's move, so no bot moves in this test.
    await page.selectOption(".player:last-child select", "random");
    await reload();
    assert.equal(await stateOf(page), "hidden");
    assert.deepEqual((await hands(page)).map(isHidden), [true, true]);
    await click(page, "#reveal");
    await reload();
    assert.deepEqual((await hands(page)).map(isHidden), [false, true]);
  }));

test("at one screen, a player can look at the tile that they have drawn ahead", async () => {
  const game = await findGame("classic draw-ahead", (_, actions) => canPass(actions));
  await withGame(game, async (page) => {
    await click(page, "#reveal");
    await click(page, "#commands .action");
    await screenshot(page, "draw-ahead");
    assert.ok(await click(page, "#peek"));
    assert.deepEqual((await hands(page)).map(isHidden), [false, true]);
    assert.equal(await page.locator("#tools .tile").count(), 1);
    await click(page, "#hide");
    assert.deepEqual((await hands(page)).map(isHidden), [true, true]);
    await click(page, ".look");
    assert.deepEqual((await hands(page)).map(isHidden), [false, true]);
  });
});

test("the form says what is wrong, opens it, and forgets old errors", () =>
  withPage(async (page) => {
    const refusal = async () => {
      await click(page, "#start");
      assert.equal(await recordOf(page), null);
      return page.textContent("#setup-error");
    };
    await fillSetup(page, { seed: "seven" });
    assert.match(await refusal(), /seed must be/);
    assert.ok(await page.isVisible("[name=seed]:focus"));
    await page.fill("[name=seed]", "7");
    assert.equal(await page.textContent("#setup-error"), "");
    await typeInto(page, "classic.followers", "-1");
    assert.match(await refusal(), /classic.followers must be/);
    await page.fill("[name='classic.followers']", "");
    for (const [name, reason] of Object.entries({ " \u200b": /blank/, "player 2 ": /Two players/ })) {
      await page.fill("[name=name0]", name);
      assert.match(await refusal(), reason);
    }
    await click(page, "#setup-close");
    await click(page, "#new");
    assert.equal(await page.textContent("#setup-error"), "");
  }));

// The page in Chromium. Screenshots go to build/web/screenshots.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  agree,
  click,
  decide,
  download,
  fillSetup,
  hands,
  lastNotice,
  recordOf,
  screenshot,
  startGame,
  stateOf,
  stopTime,
  texts,
  typeInto,
  upload,
  viewBox,
  waitForBots,
  whenReady,
  withPage,
} from "./browser.js";
import { actionsOf, carc } from "./library.js";

const { Game, Translator, VIEW_PUBLIC: PUBLIC } = carc;

const lastMove = async (page) =>
  (await recordOf(page)).split("\n").findLast((line) => /^(lay|place) /.test(line));

test("a whole base game by clicks, with the arithmetic of every score", () =>
  withPage(async (page) => {
    await screenshot(page, "new-game");
    await startGame(page, { names: ["Ada", "Bo"] });
    for (let choice = 0; await decide(page, choice); choice++) {
      if (choice !== 60 && choice !== 61) continue;
      await click(page, ".target");
      await screenshot(page, `base-${choice}`);
      await page.keyboard.press("Escape");
    }
    await screenshot(page, "base-over");
    const view = Game.load(await download(page)).json(PUBLIC);
    assert.ok(view.over);
    assert.equal(view.tiles.length + view.out.length, 72);
    assert.deepEqual(
      await texts(page, ".player .score"),
      view.players.map(({ score }) => String(score)),
    );
    for (const seat of view.winners)
      assert.ok((await page.textContent("#prompt")).includes(view.players[seat].name));
    const totals = { Ada: 0, Bo: 0 };
    for (const line of await texts(page, "#log .score")) {
      const [, names, points, sum] = line.match(/^(.*?)(?: each)? gets? (\d+) points? for .*\((.*)\)$/);
      const terms = [...sum.matchAll(/(\d+) [^,]* x (\d+)|: \+(\d+)/g)];
      assert.equal(
        terms.reduce((total, [, count, each, once]) => total + (once ? Number(once) : count * each), 0),
        Number(points),
        line,
      );
      for (const name of names.split(" and ")) totals[name] += Number(points);
    }
    assert.ok(totals.Ada > 0 && totals.Bo > 0);
    assert.deepEqual(
      Object.values(totals),
      view.players.map(({ score }) => score),
    );
  }));

test("clicks turn a tile, lay it as shown and place a figure", () =>
  withPage(async (page) => {
    // A bend fits in two ways on either end of the start tile's road.
    await upload(
      page,
      "carc record 1\nbegin rules\nclassic\nend rules\nplayer red\nplayer blue\ndraws manual\nbegin moves\ndraw base/V\nend moves\n",
    );
    const before = await recordOf(page);
    await click(page, ".target");
    const first = await page.textContent("#guidance");
    await click(page, ".target");
    assert.notEqual(await page.textContent("#guidance"), first);
    assert.equal(await recordOf(page), before);
    const [shown] = (await page.textContent("#guidance")).split(" · ");
    await click(page, "#confirm");
    assert.equal(
      await lastMove(page),
      actionsOf(Game.load(before)).find(({ label }) => label.split(":")[0] === shown.split(":")[0]).text,
    );
    await click(page, "circle.target");
    await click(page, "circle.target");
    await waitForBots(page);
    assert.match(await lastMove(page), /^place follower seat0 /);
    assert.equal(await page.locator("#picture .carc-piece").count(), 1);
    await click(page, "#picture .carc-piece");
    assert.match(await lastNotice(page), /held by Player 1$/);
  }));

test("the keyboard alone makes a move, from the list of all", () =>
  withPage(async (page) => {
    await startGame(page);
    const legal = Game.load(await recordOf(page)).json(0).decision.actions;
    await page.focus("#moves");
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    assert.equal(await lastMove(page), legal[1].text);
  }));

test("a hand is hidden between turns, and after undo", () =>
  withPage(async (page) => {
    await startGame(page, { added: ["tiles-in-hand"] });
    const assertHidden = async () => {
      assert.equal(await stateOf(page), "hidden");
      assert.deepEqual([...new Set((await hands(page)).flat())], ["A hidden tile"]);
      assert.equal(await page.locator(".tool, .target, .action, #moves").count(), 0);
      assert.ok(await page.isDisabled("#hint"));
      assert.doesNotMatch(await page.textContent("#log"), /gets a tile: (?!unseen)/);
    };
    await page.check("#full-log");
    for (const seat of [0, 1]) {
      await assertHidden();
      await screenshot(page, "hand-hidden");
      await click(page, "#reveal");
      await screenshot(page, "hand-shown");
      const shown = await hands(page);
      const game = Game.load(await recordOf(page));
      const held = game.zone(seat, carc.Zone.HAND, seat);
      assert.deepEqual(
        shown[seat],
        held.map((tile) => new Translator("en").sayTile(game.rules.tileset, tile, 0)),
      );
      assert.deepEqual([...new Set(shown[1 - seat])], ["A hidden tile"]);
      while ((await stateOf(page)) === "person") await decide(page, 0);
    }
    await click(page, "#reveal");
    await click(page, "#undo");
    await assertHidden();
  }));

test("a lone person sees their own hand and never a bot's", () =>
  withPage(async (page) => {
    await fillSetup(page, { added: ["tiles-in-hand"], kinds: ["greedy", "person"] });
    await stopTime(page);
    await page.click("#start");
    assert.equal(await stateOf(page), "bot");
    const [bots, own] = await hands(page);
    assert.deepEqual([...new Set(bots)], ["A hidden tile"]);
    assert.ok(own.length > 0 && !own.includes("A hidden tile"));
  }));

test("undo and redo go past a bot's turn, and a hint is a legal move", () =>
  withPage(async (page) => {
    await startGame(page, { kinds: ["person", "greedy"] });
    assert.ok(await page.isDisabled("#undo"));
    const start = await recordOf(page);
    await click(page, "#hint");
    await page.waitForSelector("#marks .ghost");
    assert.equal(await recordOf(page), start);
    const hinted = (await lastNotice(page)).replace("Hint: ", "");
    await page.click("#confirm");
    assert.doesNotMatch(await page.textContent("#notice"), /Hint/);
    assert.equal(
      await lastMove(page),
      Game.load(start)
        .json(0)
        .decision.actions.find(({ label }) => label === hinted).text,
    );
    const laid = await recordOf(page);
    await click(page, ".action");
    await waitForBots(page);
    assert.equal(await page.textContent("#progress"), "Turn 3");
    const answered = await recordOf(page);
    await click(page, "#undo");
    assert.equal(await recordOf(page), laid);
    await page.keyboard.press("u");
    assert.equal(await recordOf(page), start);
    await page.keyboard.press("y");
    assert.equal(await recordOf(page), laid);
    await click(page, "#redo");
    assert.equal(await recordOf(page), answered);
    assert.ok(await page.isDisabled("#redo"));
  }));

test("a saved game loads, a reload resumes, and a bad file loses nothing", () =>
  withPage(async (page) => {
    await startGame(page, { added: ["river"], kinds: ["person", "random"] });
    for (let choice = 0; choice < 4; choice++) await decide(page, choice);
    await waitForBots(page);
    const saved = await download(page);
    const shown = await page.textContent("aside");
    await startGame(page, { game: "south-seas" });
    await upload(page, saved);
    assert.equal(await page.textContent("aside"), shown);
    assert.equal(await page.locator(".player select").last().inputValue(), "random");
    await page.reload();
    await page.waitForSelector(".player");
    assert.equal(await download(page), saved);
    await upload(page, saved.replace(/^(lay \S+) \S+/m, "$1 40,40"));
    assert.match(await lastNotice(page), /^saved\.carc cannot be loaded\. Line \d+/);
    assert.equal(await download(page), saved);
  }));

test("a timed game goes on from its saved time, also after a reload, and ends when that is up", () =>
  withPage(async (page) => {
    const game = await Game.create({ rules: "puzzle", players: 1, seed: 1 });
    game.reportTime(3545);
    await stopTime(page);
    await page.reload();
    await whenReady(page);
    await upload(page, game.save());
    assert.equal(await page.textContent("#clock"), "59:05");
    await page.clock.fastForward(50500);
    await page.reload();
    await page.waitForSelector("body[data-state=person]");
    assert.equal(await page.textContent("#clock"), "59:55");
    await page.clock.fastForward(6000);
    await page.waitForSelector("body[data-state=over]");
  }));

test("the board pans and zooms, and a drag picks nothing", () =>
  withPage(async (page) => {
    await startGame(page);
    const fitted = await viewBox(page);
    const mark = await page.locator(".target").first().boundingBox();
    await page.mouse.move(mark.x + 20, mark.y + 20);
    await page.mouse.down();
    await page.mouse.move(mark.x + 120, mark.y + 50, { steps: 3 });
    await page.mouse.up();
    const moved = await page.locator(".target").first().boundingBox();
    assert.deepEqual([Math.round(moved.x - mark.x), Math.round(moved.y - mark.y)], [100, 30]);
    assert.equal(await page.locator("#marks .ghost").count(), 0);
    await page.mouse.wheel(0, 300);
    await page.waitForFunction(
      (width) => document.getElementById("board").viewBox.baseVal.width > 1.2 * width,
      fitted[2],
    );
    await click(page, "#fit");
    assert.deepEqual(await viewBox(page), fitted);
  }));

test("the form passes on options, and says why the library refuses rules", () =>
  withPage(async (page) => {
    await fillSetup(page, { added: ["tiles-in-hand", "draw-ahead"] });
    await click(page, "#start");
    assert.match(await page.textContent("#setup-error"), /do not go together/);
    await screenshot(page, "refused");
    await fillSetup(page, { added: ["tiles-in-hand"], names: ["é".repeat(64)] });
    await typeInto(page, "tiles-in-hand.size", "3");
    await click(page, "#start");
    assert.match(await page.textContent("#setup-error"), /127 bytes/);
    await page.fill("[name=name0]", "Ada");
    await click(page, "#start");
    assert.match(await recordOf(page), /tiles-in-hand\.size ?= ?3/);
    // A map gives 9 followers, unless the usual 7 are asked for.
    for (const [typed, followers] of Object.entries({ "": "9", 7: "7" })) {
      await fillSetup(page, { added: ["map"] });
      await typeInto(page, "classic.followers", typed);
      await click(page, "#start");
      await agree(page);
      assert.deepEqual(await texts(page, ".supply"), [followers, followers]);
    }
  }));

test("names of players, tiles and places stay text", () =>
  withPage(async (page) => {
    const names = ["<b id=odd>&amp; \"Zoë\" 'x' \\ %s", "</svg>]]><i id=odd> \u202eשלום 🐉"];
    const [tile, place] = ["<u id=odd>&lt;'\"", "</text><g id='odd'/>&"];
    const tiles = `begin tiles\ntile ${JSON.stringify(tile)} x9 start\n cloister\n field N E S W\nend tiles`;
    const map = `begin map\nA start ${JSON.stringify(place)}\nbegin grid\n. . .\n. A .\n. . .\nend grid\nend map`;
    await startGame(page, { names, more: `${tiles}\n${map}` });
    await page.check("#full-log");
    while ((await page.textContent("#progress")) !== "Turn 3") await decide(page, 0);
    await click(page, ".target");
    await screenshot(page, "odd-names");
    assert.ok((await texts(page, "#log bdi")).includes(names[1]), "a name's direction stays its own");
    assert.ok((await texts(page, "#picture text")).includes(place));
    while (await decide(page, 0));
    await upload(page, await download(page));
    assert.deepEqual(await texts(page, ".player .name"), names);
    const log = await page.textContent("#log");
    for (const name of names) assert.ok(log.includes(name), name);
    assert.equal(await page.locator("#odd").count(), 0);
    assert.ok(await page.$$eval("img", (images) => Promise.all(images.map((image) => image.decode()))));
  }));

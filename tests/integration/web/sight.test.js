// What has happened, and what a move would do, can be seen.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  click,
  lastNotice,
  notices,
  pick,
  screenshot,
  settle,
  texts,
  upload,
  viewBox,
  withGame,
  withPage,
} from "./browser.js";
import { actionsOf, carc, findGame, proposedTrade } from "./library.js";

const { VIEW_PUBLIC: PUBLIC } = carc;
const total = (numbers) => numbers.reduce((a, b) => a + b);

test("votes are turned tiles, and the result is announced", async () => {
  const isLastVote = (game) => game.decision.turn > 3 && game.json(PUBLIC).items.length === 3;
  const game = await findGame("classic democracy", isLastVote, { players: 4 });
  await withGame(game, async (page) => {
    assert.match(await page.textContent("#guidance"), /votes for/);
    await screenshot(page, "votes");
    const { items } = game.json(PUBLIC);
    const turned = await page.$$eval("#picture > g > use[href*='-r']", (all) =>
      all.map((it) => it.href.baseVal.at(-1)),
    );
    assert.deepEqual(
      turned.map(Number),
      items.map(({ value }) => value),
    );
    await click(page, ".target");
    await click(page, "#confirm");
    assert.match(await lastNotice(page), /^The vote puts the tile at/);
  });
});

test("a flood, a capture and the dragon's meal have a warning before and a notice after", () =>
  withPage(async (page) => {
    const cases = [
      ["untamed-river", (it) => it.tilesLost > 0, /leaves? the board/, /flood/],
      ["capture", (it) => total(it.lost) > 0, /loses/, /captures/],
      ["tower", (it, { seat }, game) => it.lost[seat] > 0 && seat !== game.decider, /loses/, /captures/],
      ["princess-dragon", (it, { type }) => total(it.lost) > 0 && /dragon/.test(type), /loses/, /dragon eats/],
    ];
    for (const [module, isLoss, warning, notice] of cases) {
      let action;
      const isWanted = (game, actions) =>
        (action = actions.find((it) => it.x !== undefined && isLoss(game.preview(it.text), it, game)));
      await upload(page, (await findGame(`classic ${module}`, isWanted)).save());
      await pick(page, action);
      assert.match(await page.textContent("#warning"), warning, module);
      await screenshot(page, `warning-${module}`);
      const before = (await notices(page)).length;
      await click(page, "#confirm");
      // The preview is of a turn in which all else is declined.
      if ((await notices(page)).length === before) await click(page, "#commands .action");
      assert.match((await notices(page)).slice(before).join("\n"), notice, module);
    }
  }));

test("a trade is offered with its terms and its proposer", async () => {
  const game = await proposedTrade();
  await withGame(game, async (page) => {
    await screenshot(page, "trade");
    const { tileset } = game.rules;
    const { items, players, active } = game.json(PUBLIC);
    const shown = await page.$$eval("#terms .tile", (all) =>
      all.map(({ src }) => decodeURIComponent(src.split(",")[1])),
    );
    assert.ok(items.length >= 2);
    assert.deepEqual(
      shown,
      items.map(({ text }) => tileset.tileSvg(tileset.find(text), 0)),
    );
    assert.deepEqual(
      await texts(page, "#terms bdi"),
      items.map(({ owner }) => players[owner].name),
    );
    assert.equal(await page.textContent("#guidance"), `${players[active].name} proposes the trade`);
  });
});

test("an invalid puzzle says which fault makes it score nothing", () =>
  withPage(async (page) => {
    const rules = "puzzle\nbegin tiles\ntile meadow x12 start\nfield N E S W\nend tiles\n";
    const lay = (squares) => squares.split(" ").flatMap((at) => ["turn-up", `lay meadow ${at} r0`]);
    const ring = lay("1,0 2,0 2,1 2,2 1,2 0,2 0,1");
    const cases = [
      [ring, /scores nothing: its tiles enclose a gap$/],
      [[...lay("1,0 2,0"), "lift 1,0"], /scores nothing: it is not in one piece$/],
      [[...ring, ...lay("3,0 4,0"), "lift 3,0"], /scores nothing: its tiles enclose a gap, and it is not in one/],
    ];
    for (const [moves, reason] of cases) {
      const game = await carc.Game.create({ rules, players: 1, seed: 1 });
      for (const move of moves) game.apply(move);
      game.stop();
      await upload(page, game.save());
      assert.match(await page.textContent("#guidance"), reason);
    }
    await screenshot(page, "invalid-puzzle");
  }));

test("ships have their cost in words, and payments are pictures", async () => {
  const game = await findGame(
    "south-seas",
    (it, actions) => it.decision.name === "buy-ship" && actions.length > 5,
  );
  await withGame(game, async (page) => {
    await screenshot(page, "ships");
    const offer = game.json(PUBLIC).items.filter(({ owner }) => owner === null);
    assert.deepEqual(
      await texts(page, ".offer small:visible"),
      offer.map(({ label }) => label),
    );
    const payments = await page.$$eval("#answers .action", (all) =>
      all.map((it) => [it.title, [...it.children].map((ware) => `${ware.textContent} ${ware.firstChild.alt}`)]),
    );
    assert.equal(payments.length, actionsOf(game).length - 1);
    for (const [label, wares] of payments) {
      const paid = label.split(" for ")[0].match(/\d+ (banana|shell|fish)/g);
      assert.deepEqual(
        wares.map((ware) => ware.replace(/s$/, "")),
        paid,
      );
    }
  });
});

test("the value of a chip is text, and in the library's picture no smaller than a count", async () => {
  const held = (game) => game.json(PUBLIC).items.filter(({ owner, value }) => owner !== null && value);
  const game = await findGame("classic map canada-chips", (it) => held(it).length > 1);
  await withGame(game, async (page) => {
    await screenshot(page, "chips");
    for (const { label, value } of held(game))
      assert.equal(
        await page.locator(`.player .count:has([alt="${label}"])`).first().textContent(),
        String(value),
      );
    const numbers = await page.evaluate((source) => {
      const picture = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
      return [...document.body.appendChild(picture).querySelectorAll("text")]
        .map((it) => [Number(it.textContent), it.getBoundingClientRect().height])
        .filter(([number]) => number > 0);
    }, game.svg(PUBLIC));
    const [[tilesLeft, height]] = numbers;
    assert.equal(tilesLeft, game.json(PUBLIC).bag);
    const legible = numbers.filter((it) => it[1] >= height).map(([number]) => number);
    for (const { value } of held(game)) assert.equal(legible.splice(legible.indexOf(value), 1)[0], value);
  });
});

test("a feature tells its worth to the mouse and the keyboard, and a score is shown on the board", async () => {
  const hasScore = (game) => game.decision.turn > 40 && game.decision.name === "tile" && total(game.scores) > 0;
  await withGame(await findGame("classic", hasScore), async (page) => {
    assert.match(await page.textContent("#guidance"), /to see its worth/);
    await page.focus("#features");
    await page.keyboard.press("ArrowDown");
    const listed = await texts(page, "#features option");
    assert.ok(listed[1].endsWith(await lastNotice(page)));
    assert.ok(
      listed.some((line) =>
        /City of \d+ tiles, worth (\d+) if the game ended now, (?!\1 )\d+ when completed/.test(line),
      ),
    );
    assert.ok(listed.some((line) => /complete and worth [1-9]/.test(line)));

    await click(page, "#fit");
    await page.keyboard.press("ArrowLeft");
    await settle(page);
    const before = await viewBox(page);
    await click(page, "#log .score button");
    await settle(page);
    const [x, y, width, height] = await viewBox(page);
    const lit = await page.$$eval("#picture .carc-feature", (all) =>
      all.map((it) => it.getBoundingClientRect().toJSON()),
    );
    const board = await page.locator("#board").boundingBox();
    const middle = (Math.min(...lit.map(({ left }) => left)) + Math.max(...lit.map(({ right }) => right))) / 2;
    assert.notDeepEqual([x, y, width, height], before);
    assert.ok(Math.abs(middle - board.x - board.width / 2) < 100, "the feature is in the middle");
    await screenshot(page, "show-on-board");
  });
});

test("a preview tells a figure's own points from the tile's", async () => {
  const record = (moves) =>
    carc.Game.load(
      `carc record 1\nbegin rules\nclassic\nend rules\nplayer red\nplayer blue\ndraws manual\nbegin moves\n${moves}\nend moves\n`,
    );
  // The start tile's city has two tiles once it is capped, which is 4 points.
  const game = record("draw base/E");
  const cap = actionsOf(game).find(({ x, y }) => x === 0 && y === -1);
  await withGame(game, async (page) => {
    await pick(page, cap);
    assert.match(await page.textContent("#guidance"), / · \+4 with a figure$/);

    let farmer, points;
    const isWanted = (it, actions) =>
      (farmer = actions.find(({ label }) => label.includes("field"))) &&
      (points = it.preview(carc.actionPass()).points[it.decider]) > 0 &&
      it.decider === 0;
    await upload(page, (await findGame("classic", isWanted)).save());
    await pick(page, farmer);
    const parts = (await page.textContent("#guidance")).split(" · ");
    assert.ok(parts.at(-1).startsWith(`without it too: Ada +${points}`), parts.at(-1));
    assert.ok(!parts.some((part) => part.startsWith("Ada")));
  });
});

// The page shows what the library can do, and does it without waste.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import {
  agree,
  click,
  decide,
  lastNotice,
  recordOf,
  screenshot,
  stateOf,
  texts,
  withGame,
  withPage,
} from "./browser.js";
import { carc, findGame, inCheckout } from "./library.js";

const { Game, Translator } = carc;
const atTurn = (rules, turn, options) =>
  findGame(rules, ({ decision }) => decision.turn >= turn && decision.name === "tile", options);

test("the form has the library's groups, and each box gives its rules", () =>
  withPage(async (page) => {
    assert.deepEqual(
      await texts(page, "#groups summary"),
      carc
        .moduleGroups()
        .slice(1)
        .map(({ title }) => title),
    );
    await page.selectOption("[name=kind1]", "person");
    for (const { name, lacks } of carc.presets()) {
      await click(page, "body:not(:has(#setup[open])) #new");
      await page.selectOption("[name=preset]", name);
      assert.ok((await page.textContent("#lacks")).endsWith(lacks));
      await click(page, "#start");
      await agree(page);
      assert.equal(Game.load(await recordOf(page)).rules.text(), carc.Rules.parse(name).text());
    }
  }));

test("a player resigns, and the others play on", async () =>
  withGame(await atTurn("classic", 4, { players: ["Ada", "Bo", "Cy"] }), async (page) => {
    await click(page, "#resign");
    assert.equal(await page.textContent("#ask-text"), "Does Ada give up?");
    await agree(page);
    assert.equal(await lastNotice(page), "Ada resigns");
    assert.equal(await page.locator(".player:first-child .resigned").count(), 1);
    await click(page, "#resign");
    await agree(page);
    assert.equal(await page.textContent("#prompt"), "Cy wins!");
  }));

test("the remaining tiles are listed, and squares that none fits are crossed", async () => {
  const game = await atTurn("classic", 60);
  await withGame(game, async (page) => {
    await click(page, "#remaining summary");
    await page.waitForSelector("#remaining-tiles .count");
    const counts = (await texts(page, "#remaining-tiles .count")).map((text) => Number(text.slice(1)));
    assert.equal(
      counts.reduce((a, b) => a + b),
      game.json(0).bag,
    );
    const dead = game.board.frontier.filter(([x, y]) => !game.remainingFitting(0, x, y).some(Boolean));
    assert.ok(dead.length > 0);
    assert.equal(await page.locator("#dead path").count(), dead.length);
    await click(page, "#dead path");
    assert.match(await lastNotice(page), /\. No remaining tile fits here$/);
    await screenshot(page, "remaining");
  });
});

test("the page speaks the browser's language, and changes it in the midst of a game", async () => {
  const game = await atTurn("classic inns-cathedrals", 30, { players: 2 });
  const promptIn = (language) => new Translator(language).sayPrompt(game);
  await withGame(
    game,
    async (page) => {
      assert.equal(await page.textContent("#prompt"), `Spieler 2: ${promptIn("de")}`);
      assert.equal(await page.textContent("#new"), "Neu");
      await click(page, ".target");
      await screenshot(page, "german");
      await click(page, "#new");
      await screenshot(page, "german-form");
      const [{ description }] = carc.modules();
      assert.notEqual(await page.locator("#games small").first().textContent(), description);
      const labels = () => texts(page, ".option > span > span");
      const german = await labels();
      assert.deepEqual(german.slice(0, 3), ["Gefolgsleute", "Stadt aus zwei Plättchen", "Bauern"]);
      await page.selectOption("#setup .language", "en");
      await page.waitForSelector("html[lang=en]");
      assert.equal(await page.locator("#games small").first().textContent(), description);
      const english = await labels();
      assert.deepEqual(english.slice(0, 3), ["Followers", "Two tile city", "Farmers"]);
      const alike = english.filter((label, index) => label === german[index]);
      assert.deepEqual(alike.sort(), ["Darmstadtium", "Labyrinth"]);
      assert.equal(await page.textContent("#prompt"), `Player 2: ${promptIn("en")}`);
    },
    { locale: "de-AT" },
  );
});

test("de.po has each of the page's texts, and no other", () => {
  const folder = inCheckout("examples/web");
  const read = (name) => readFileSync(`${folder}/${name}`, "utf8");
  const found = (text, pattern) => [...text.matchAll(pattern)].map(([, words]) => words.trim());
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const markup = read("index.html").replaceAll("libcarc", "");
  const wanted = [
    ...scripts.flatMap((name) => found(read(name), /\bsay\(\s*"([^"]+)"/g)),
    ...found(markup, />([^<]*\w[^<]*)</g),
    ...found(markup, / (?:title|aria-label|placeholder)="([^"]+)"/g),
  ];
  assert.deepEqual(found(read("de.po"), /^msgid "(.+)"/gm).sort(), [...new Set(wanted)].sort());
});

test("bots think in a worker, which a change of seats calls off", async () =>
  withGame(await atTurn("classic", 3), async (page) => {
    await page.evaluate(async () => {
      const { Bot } = await import("/libcarc/index.js");
      Bot.prototype.think = Bot.prototype.choose = () => console.error("a bot thinks on the page's thread");
    });
    const before = await recordOf(page);
    // Both changes come in one task, so the worker is stopped before it can answer.
    await page.$eval(".player select", (menu) => {
      for (const kind of ["greedy", "person"])
        Object.assign(menu, { value: kind }).dispatchEvent(new Event("change"));
    });
    await page.selectOption(".player:last-child select", "skill:2");
    assert.equal(await recordOf(page), before.replace(/# seats: .*/, "# covered\n# seats: person skill:2"));
    while ((await page.textContent("#progress")) === "Turn 3") await decide(page, 0);
    await page.waitForSelector("#progress:text-is('Turn 5')");
    assert.equal(await stateOf(page), "person");
  }));

test("a late move adds to the picture and the log, and keeps the rest", async () => {
  const game = await atTurn(
    "classic river inns-cathedrals traders-builders princess-dragon tower abbey-mayor",
    110,
  );
  await withGame(game, async (page) => {
    const kept = await page.evaluateHandle(() => [
      ...document.querySelectorAll("#picture > use[href*='-r'], #artwork > *, #log > li"),
    ]);
    await decide(page, 0);
    assert.deepEqual(await kept.evaluate((all) => [all.length > 300, all.every((it) => it.isConnected)]), [
      true,
      true,
    ]);
    const drawn = await page.evaluate(() => {
      const uses = [...document.querySelectorAll("#board use")];
      const lost = uses.filter((use) => !document.querySelector(use.href.baseVal));
      return [lost.length, document.querySelectorAll("#picture > use[href*='-r']").length];
    });
    assert.deepEqual(drawn, [0, Game.load(await recordOf(page)).board.tiles.length]);
    await screenshot(page, "six-expansions");
  });
});

test("a review draws the win chances, and opens the worst move on the board", async () => {
  const game = await atTurn("classic", 8);
  game.stop();
  const review = new carc.Review(game, { seed: 1 });
  review.think(0);
  const [worst] = review.verdicts.sort((a, b) => b.loss - a.loss);
  const then = game.clone();
  then.rewind(worst.index);
  await withGame(game, async (page) => {
    const kept = await recordOf(page);
    await click(page, "#start-review");
    await page.waitForSelector("#graph");
    const lengths = await page.$$eval("#graph polyline", (lines) => lines.map(({ points }) => points.length));
    assert.deepEqual(lengths, [review.verdictCount, review.verdictCount]);
    await click(page, "#review button");
    assert.equal(await page.locator("#picture > use[href*='-r']").count(), then.board.tiles.length);
    for (const [index, action] of [worst.played, worst.best].entries()) {
      await click(page, `#compared-${index}`);
      assert.ok((await page.textContent("#guidance")).startsWith(then.actionLabel(action).split(":")[0]));
      await click(page, ".target.picked");
    }
    await screenshot(page, "review");
    await click(page, "#leave-review");
    assert.deepEqual([await stateOf(page), await recordOf(page)], ["over", kept]);
  });
});

// The part of the form that chooses the rules, built from the library's catalogue.
import { byId, capitalized, fill, find, html, menu, options, spaced } from "./dom.js";
import { catalogue } from "./engine.js";
import { keepTranslated, onLanguage, say } from "./language.js";
import { ModuleType, moduleGroups, presets } from "./libcarc/index.js";

/** @import { Module } from "./engine.js" */

const form = find("setup-form", HTMLFormElement);

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {Module} module @param {Module["options"][0]} option */
function optionControl(module, { name: own, minimum, maximum, choices, initial }) {
  const name = `${module.name}.${own}`;
  if (choices) {
    const control = menu(
      choices.map((word) => [word, spaced(word)]),
      initial,
      { name },
    );
    return { control, unset: initial };
  }
  // Left empty, it lets another module change the default.
  const control = html("input", { name, type: "number", min: minimum, max: maximum });
  onLanguage(() => (control.placeholder = say("Usually {number}", { number: initial })));
  return { control, unset: "" };
}

/** Without a translation, an option goes by its word in rules text. @param {string} name */
function optionLabel(name) {
  const label = html("span");
  onLanguage(() => fill(label, capitalized(say(name) === name ? spaced(name) : say(name))));
  return label;
}

/** @param {Module} module */
function moduleCard(module) {
  const isGame = module.type === ModuleType.GAME;
  const box = html("input", {
    type: isGame ? "radio" : "checkbox",
    name: isGame ? "game" : "module",
    value: module.name,
  });
  const about = html(
    "span",
    {},
    html("b", {}, module.title),
    html("small", {}, module.description),
    html("small", { class: "author" }, module.author),
  );
  const controls = module.options.map((option) => optionControl(module, option));
  const rows = module.options.map(({ name, description }, index) =>
    html(
      "label",
      { class: "option" },
      html("span", {}, optionLabel(name), html("small", {}, description)),
      controls[index].control,
    ),
  );
  const fields = html("fieldset", { class: "options" }, ...rows);
  const element = html("div", { class: "module" }, html("label", {}, box, about), fields);
  return { module, isGame, box, controls, fields, element };
}

export class RulesForm {
  #cards = catalogue().map(moduleCard);
  #presets = presets();

  constructor() {
    const games = this.#cards.filter(({ isGame }) => isGame);
    fill(byId("games"), ...games.map(({ element }) => element));
    fill(byId("game-options"), ...games.map(({ fields }) => fields));
    for (const { name, title } of moduleGroups()) {
      const members = this.#cards.filter(({ module, isGame }) => module.group === name && !isGame);
      const list = html("div", { class: "modules" }, ...members.map(({ element }) => element));
      if (members.length) byId("groups").append(html("details", {}, html("summary", {}, title), list));
    }
    const boxes = html("optgroup");
    boxes.append(
      ...options(
        this.#presets.map(({ name, title }) => [name, title]),
        "",
      ),
    );
    for (const part of [byId("games"), byId("game-options"), byId("groups"), boxes]) keepTranslated(part);
    field("preset").append(...boxes.children);
    games[0].box.checked = true;

    form.addEventListener("change", ({ target }) => {
      if (target === field("preset")) this.#usePreset();
      else if (target instanceof Element && target.closest(".module, .options")) field("preset").value = "";
    });
  }

  get #preset() {
    return this.#presets.find(({ name }) => name === field("preset").value);
  }

  /** Ticks what a box holds, so that it can be seen and changed. */
  #usePreset() {
    const preset = this.#preset;
    if (!preset) return;
    const values = new Map(preset.options.split(" ").map((word) => [word.split("=")[0], word.split("=")[1]]));
    for (const { module, box, controls } of this.#cards) {
      box.checked = preset.modules.split(" ").includes(module.name);
      for (const { control, unset } of controls) control.value = values.get(control.name) ?? unset;
    }
  }

  update() {
    const game = field("game").value;
    for (const { module, isGame, box, fields, element } of this.#cards) {
      element.hidden = !isGame && !module.games.includes(game);
      fields.disabled = element.hidden || !box.checked;
    }
    for (const group of byId("groups").children) {
      const count = group.querySelectorAll(".module:not([hidden]) > label :checked").length;
      group.children[0].setAttribute("data-count", count ? ` (${count})` : "");
    }
    const lacks = this.#preset?.lacks;
    fill(byId("lacks"), lacks && say("Not in this library: {parts}", { parts: say(lacks) }));
  }

  /** The choices as rules text. */
  get text() {
    const words = this.#cards
      .filter(({ fields }) => !fields.disabled)
      .flatMap(({ module, controls }) => [
        module.name,
        ...controls.flatMap(({ control: { name, value }, unset }) =>
          value === unset ? [] : `${name}=${value}`,
        ),
      ]);
    // The user's own text comes first, so that an error names its true line.
    return `${field("more").value}\n${words.join(" ")}`;
  }
}

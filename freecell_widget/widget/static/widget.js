/* Built from js/ by `npm run build`. Do not edit. */
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children.map((child) => directed(element, child)));
  return element;
}
var RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
var CARD_NAME = /((?:10|[2-9TJQKA])[♣♦♥♠]\ufe0f?|\b(?:10|[2-9TJQKA])[CDHS]\b)/;
function directed(parent, text) {
  if (typeof text !== "string" || !RIGHT_TO_LEFT.test(text)) return text;
  parent.dir = "auto";
  if (parent.matches("textarea, option")) return text;
  const span = document.createElement("span");
  const parts = text.split(CARD_NAME);
  span.append(...parts.map((part, index) => index % 2 ? h("bdi", {}, part) : part));
  return span;
}
function button(text, action, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", action);
  return element;
}
function field(text, control) {
  control.setAttribute("aria-label", text);
  return h("label", { class: "fc-field" }, h("span", {}, text), control);
}
function select(labels) {
  const options = Object.entries(labels).map(([value, label]) => h("option", { value }, label));
  return h("select", {}, ...options);
}
function toggle(text, changed) {
  const element = button(text, () => {
    setOn(element, !isOn(element));
    changed(isOn(element));
  }, { role: "switch", "aria-checked": "false", class: "fc-switch" });
  return element;
}
var isOn = (element) => element.getAttribute("aria-checked") === "true";
var setOn = (element, on) => setAttribute(element, "aria-checked", `${on}`);
function setText(element, text) {
  if (element.textContent === text) return;
  element.replaceChildren(...text ? [directed(element, text)] : []);
}
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
function replaceKeepingFocus(parent, ...children) {
  const key = parent.querySelector(":focus")?.getAttribute("data-key");
  parent.replaceChildren(...children);
  const heir = [...parent.querySelectorAll("button")].find((each) => each.dataset.key === key);
  if (key) (heir ?? parent.closest("[tabindex]"))?.focus({ preventScroll: true });
}
var counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
function clockText(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}
var prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
var REST_MS = 750;
var isSavingAgain = false;
function keepStill(model, root, signal) {
  const style = h("style");
  const notebook = model.widget_manager?.context;
  let rest = 0;
  let saved = { pictures: [], end: Promise.resolve(), finish() {
  } };
  function follow() {
    const name = model.get("_snapshot").still;
    if (!name) return;
    style.textContent ||= `.${name}, :is(.jp-OutputArea-child, .output_area):has(.${name}):not(
      :has(.freecell)) { display: none !important }`;
    root.removeAttribute("data-without-kernel");
    clearTimeout(rest);
    rest = setTimeout(sayRested, REST_MS);
  }
  function onSave(_, state) {
    if (state === "completed") saved.finish();
    if (state !== "started" || !style.textContent) return;
    saved = { ...saved, pictures: picturesIn(notebook).map(({ html }) => html) };
    saved.end = new Promise((resolve) => {
      saved.finish = resolve;
    });
    sayRested();
  }
  function sayRested() {
    try {
      model.send({ type: "rested" });
    } catch {
    }
  }
  function takePicture({ still }) {
    if (!still) return;
    for (const { html, outputs, index } of picturesIn(notebook)) {
      if (isOlder(html, still)) outputs.set(index, { output_type: "display_data", data: still, metadata: {} });
    }
    if (saved.pictures.splice(0).some((html) => isOlder(html, still))) {
      saved.end.then(() => saveAgain(notebook));
    }
  }
  root.append(style);
  if (hasKernel(model)) follow();
  else root.dataset.withoutKernel = model.get("_snapshot").still;
  model.on("change:_snapshot", follow);
  model.on("msg:custom", takePicture);
  notebook?.saveState?.connect(onSave);
  signal.addEventListener("abort", () => {
    model.off("change:_snapshot", follow);
    model.off("msg:custom", takePicture);
    notebook?.saveState?.disconnect(onSave);
    clearTimeout(rest);
  });
}
function hasKernel(model) {
  return model.get("layout")?.comm_live !== false;
}
function picturesIn(notebook) {
  const found = [];
  for (const { outputs } of notebook?.model?.cells ?? []) {
    for (let index = 0; index < (outputs?.length ?? 0); index++) {
      const html = [outputs.get(index).data["text/html"] ?? ""].flat().join("");
      if (html.startsWith('<div class="freecell-still')) found.push({ html, outputs, index });
    }
  }
  return found;
}
function isOlder(html, { "text/html": newest }) {
  return html !== newest && html.startsWith(newest.slice(0, newest.indexOf(">")));
}
async function saveAgain(notebook) {
  if (isSavingAgain) return;
  isSavingAgain = true;
  await notebook.save().catch(() => {
  });
  isSavingAgain = false;
}
var catalogue = {};
function speak(chosen) {
  catalogue = chosen;
}
var languageTag = () => catalogue.language ?? "en";
var say = (template, places = {}) => filled(`${catalogue.messages?.[template] || template}`, places);
var sayAs = (context, template, places = {}) => filled(`${catalogue.messages?.[`${context}${template}`] || template}`, places);
function sayCount(one, several, count, places = {}) {
  const form2 = Number(catalogue.forms?.[count < 200 ? count : 100 + count % 100]);
  const template = catalogue.messages?.[one]?.[form2] || (count === 1 ? one : several);
  return filled(template, { ...places, count });
}
var paragraph = (...sentences) => sentences.reduce((first, second) => first && second ? sayAs("one sentence after another", "{first} {second}", { first, second }) : first || second || "", "");
var withCommas = ([head = "", ...rest]) => rest.reduce((first, second) => sayAs("in a list", "{first}, {second}", { first, second }), head);
var filled = (template, places) => template.replace(/\{(\w+)\}/g, (_, name) => `${places[name]}`);
var RANKS = "A23456789TJQK";
var COLUMNS = [..."12345678"];
var FOUNDATIONS = ["hc", "hd", "hh", "hs"];
var CELLS = [..."abcdefg"];
var DECK = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
function suitName(suit) {
  const names = [say("clubs"), say("diamonds"), say("hearts"), say("spades")];
  return names["CDHS".indexOf(suit.toUpperCase())];
}
var rankName = (rank) => ({ A: say("ace"), T: "10", J: say("jack"), Q: say("queen"), K: say("king") })[rank] ?? rank;
var cardName = ([rank, suit]) => say("{rank} of {suit}", { rank: rankName(rank), suit: suitName(suit) });
var cardNames = (cards) => withCommas(cards.map(cardName));
var cardLabel = ([rank, suit]) => (rank === "T" ? "10" : rank) + "♣♦♥♠"["CDHS".indexOf(suit)];
function pileName(pile) {
  if (COLUMNS.includes(pile)) return say("column {number}", { number: pile });
  if (CELLS.includes(pile)) return say("cell {letter}", { letter: pile });
  return say("foundation of {suit}", { suit: suitName(pile[1]) });
}
function describePile(piles, pile) {
  const shown = FOUNDATIONS.includes(pile) ? piles[pile].slice(-1) : piles[pile];
  const cards = cardNames(shown) || sayAs("a pile", "empty");
  if (COLUMNS.includes(pile)) return say("Column {number}: {cards}", { number: pile, cards });
  if (CELLS.includes(pile)) return say("Cell {letter}: {cards}", { letter: pile, cards });
  return say("Foundation of {suit}: {cards}", { suit: suitName(pile[1]), cards });
}
var pileFor = (card, to) => to[0] === "h" ? `h${card[1].toLowerCase()}` : to;
function unpackPiles(packed) {
  return Object.fromEntries(Object.entries(packed).map(([pile, cards]) => [pile, cards.match(/../g) ?? []]));
}
function unpackTransfers(packed) {
  return (packed.match(/\S+/g) ?? []).map((word) => {
    const [kind, from, to, count] = word.split(":");
    return { kind, from, to, count: Number(count) };
  });
}
function carried(piles, from, to, count) {
  return { ...piles, [from]: piles[from].slice(0, -count), [to]: [...piles[to], ...piles[from].slice(-count)] };
}
function locate(piles, card) {
  const pile = Object.keys(piles).find((name) => piles[name].includes(card)) ?? "";
  return { pile, cards: piles[pile].slice(piles[pile].indexOf(card)) };
}
var MS_FOR_A_MOVE = 1300;
var Line = class {
  #frames = [];
  #index = 0;
  #timer = 0;
  #preview = null;
  #previous = button(say("Previous"), () => this.step(-1));
  #next = button(say("Next"), () => this.step(1));
  #play = button(say("Play"), () => this.#timer ? this.step(0) : this.#playOn());
  element = h("span", { class: "fc-line" }, this.#previous, this.#next, this.#play);
  keeper = button(say("Keep this line"), () => this.#keep(), { title: say("Add it to Moves as a side line") });
  #unkept = null;
  #view;
  constructor(view) {
    this.#view = view;
    view.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }
  get isShown() {
    return this.#preview !== null && this.#preview === this.#view.playback.preview;
  }
  async show(line, ending2, playsItself = false) {
    this.#view.settle();
    const found = await this.#view.link.ask("line", line);
    if (!found) return;
    this.#unkept = line;
    let piles = unpackPiles(found.piles);
    this.#frames = found.steps.map(({ mark, text, transfers }, index) => {
      const frame = { piles, mark, text: say("Preview, {number} of {count}. {move}", { number: index + 1, count: found.steps.length, move: text }) };
      for (const { from, to, count } of unpackTransfers(transfers)) {
        piles = carried(piles, from, to, count);
      }
      return frame;
    });
    const isWon = FOUNDATIONS.every((pile) => piles[pile].length === RANKS.length);
    this.#frames.push({ piles, mark: null, text: isWon ? say("Every card is home.") : ending2 });
    this.#index = 0;
    this.step(0);
    if (playsItself) this.#playSoon();
  }
  step(by) {
    const { playback, notice } = this.#view;
    this.#pause();
    this.#index = Math.min(Math.max(this.#index + by, 0), this.#frames.length - 1);
    const { piles, mark, text } = this.#frames[this.#index];
    playback.showPreview(piles, mark);
    this.#preview = playback.preview;
    notice.say(text, "preview");
  }
  update() {
    if (!this.isShown) this.#pause();
    this.element.hidden = !this.isShown || this.#frames.length < 2;
    this.keeper.hidden = this.element.hidden || Boolean(this.#view.snapshot.lesson);
    this.keeper.disabled = !this.#unkept;
    this.#previous.disabled = this.#index === 0;
    for (const each of [this.#next, this.#play]) each.disabled = this.#isAtTheEnd;
    setText(this.#play, this.#timer ? say("Stop") : say("Play"));
  }
  async #keep() {
    const [line, { link, notice }] = [this.#unkept, this.#view];
    this.#unkept = null;
    this.#pause();
    if (line && await link.ask("keep_line", line)) {
      notice.say(say("The line is kept. Moves shows it."), "preview");
    }
  }
  get #isAtTheEnd() {
    return this.#index === this.#frames.length - 1;
  }
  #playOn() {
    this.step(1);
    this.#playSoon();
  }
  #playSoon() {
    if (!this.#isAtTheEnd) this.#timer = setTimeout(() => this.#playOn(), MS_FOR_A_MOVE);
  }
  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
};
var MS_FOR_A_WORD = 280;
var MS_TO_SEE_A_MOVE = 700;
var READING_PACE = 4;
var wordCount = (text) => text.match(/\p{sc=Han}{1,2}|[^\s\p{sc=Han}]+/gu)?.length ?? 0;
var Watch = class {
  #run = null;
  #timer = 0;
  #speed = h("input", { type: "range", min: 3, max: 10, value: READING_PACE });
  #pace = field(say("Pace"), this.#speed);
  #button;
  #view;
  constructor(view) {
    this.#view = view;
    this.#button = button(say("Watch"), () => this.#run ? this.stop() : this.#start(), { title: say("Let the coach play on") });
    this.element = h("span", { class: "fc-watch" }, this.#button, this.#pace);
    view.signal.addEventListener("abort", () => {
      this.#run = null;
      clearTimeout(this.#timer);
    });
  }
  get isRunning() {
    return this.#run !== null;
  }
  stop() {
    if (!this.#run) return;
    this.#run = null;
    clearTimeout(this.#timer);
    this.#view.link.send("stop_search", { kind: "watch" });
    this.#view.redraw();
  }
  update(snapshot) {
    setText(this.#button, this.#run ? say("Stop") : say("Watch"));
    this.#button.disabled = snapshot.status !== "playing" || this.#view.link.health === "lost";
  }
  #start() {
    this.#view.settle();
    this.#run = {};
    this.#step(this.#run);
  }
  async #step(run) {
    const { link } = this.#view;
    const hint = await link.ask("watch");
    if (run !== this.#run) return;
    if (!hint?.goesOn) return this.stop();
    await this.#wait(wordCount(hint.text) * MS_FOR_A_WORD);
    const isMade = await link.ask("follow_hint");
    if (run !== this.#run) return;
    if (!isMade || this.#view.snapshot.status !== "playing") return this.stop();
    await this.#wait(MS_TO_SEE_A_MOVE);
    this.#step(run);
  }
  #wait(ms) {
    const scaled = ms * 0.5 ** (this.#speed.valueAsNumber - READING_PACE);
    return new Promise((resolve) => {
      this.#timer = setTimeout(resolve, scaled);
    });
  }
};
var leaf = (x, y) => `M${x - 22} ${y}a22 22 0 1 1 44 0a22 22 0 1 1-44 0z`;
var SHAPES = { C: `${leaf(50, 25)}${leaf(24, 59)}${leaf(76, 59)}M38 40h24l-8 26q1 19 13 31H33q12-12 13-31z`, D: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z", H: "M50 95C24 69 3 52 3 31 3 15 14 6 27 6q17 0 23 18 6-18 23-18c13 0 24 9 24 25 0 21-21 38-47 64z", S: "M50 1C28 27 5 40 5 59c0 13 9 21 20 21q13 0 21-11-1 18-13 29h34q-12-11-13-29 8 11 21 11c11 0 20-8 20-21C95 40 72 27 50 1z" };
function pip(suit, x, y, size, fill2 = "currentColor") {
  const placement = `translate(${x - size / 2} ${y - size / 2})scale(${size / 100})`;
  return `<path fill="${fill2}" stroke="none" transform="${placement}" d="${SHAPES[suit]}"/>`;
}
var [GOLD, SKIN, STEEL, INK, WHITE] = ["#eab93c", "#f9dcbd", "#d5dde6", "#3a2a22", "#fffdf6"];
var HOUSES = { C: { robe: "#23694a", trim: "#a82c3b", hair: "#7a4524", sky: "#e3efdc" }, D: { robe: "#cf5a22", trim: "#27508f", hair: "#b4501f", sky: "#fcefd2" }, H: { robe: "#b81f36", trim: "#27508f", hair: "#e2a63d", sky: "#fbe4df" }, S: { robe: "#283f78", trim: "#a82c3b", hair: "#38303a", sky: "#dfe8f5" } };
var shape = (fill2, d) => `<path fill="${fill2}" d="${d}"/>`;
var dots = (fill2, r, ...centres) => centres.map(([x, y]) => `<circle fill="${fill2}" cx="${x}" cy="${y}" r="${r}"/>`).join("");
var FACE = shape(SKIN, "M45 88h10v13l-5 5-5-5z") + shape(SKIN, "M37 64h26v13c0 10-6 17-13 17s-13-7-13-17z") + `<g stroke="none">${dots("#f2ad9b", 2.6, [41.5, 81], [58.5, 81])}${dots(INK, 1.4, [44.5, 75.5], [55.5, 75.5])}</g>` + shape("none", "M41 72q3.5-2 6.5 0m5 0q3-2 6.5 0M50.5 76l-2 6h3");
var FIGURES = { J: ({ hair, trim }) => ({ behind: shape(hair, "M35 64h30l4 22q-6 6-12 1H43q-6 5-12-1z") + shape("#8a5a2b", "M16 62h3v71h-3z") + shape(STEEL, "M17.5 42l4.5 13-4.5 9L13 55z"), before: shape(WHITE, "M39 97l11 8-8 6-8-11zm22 0l-11 8 8 6 8-11z") + shape("none", "M46 86.5q4 3 8 0") + shape(WHITE, "M58 58q4-17 25-17-2 15-21 20z") + shape("none", "M60 59q8-11 18-15") + shape(trim, "M35 65q-9-4-3-10 10-9 26-6 14 3 12 11l-5 5z") + shape(GOLD, "M35 62q15-4 30 0v5q-15-4-30 0z") + dots(WHITE, 2.4, [60, 62]) }), Q: ({ hair, trim }) => ({ behind: shape(hair, "M36 61h28q7 10 5 22 7 12 1 24H30q-6-12 1-24-2-12 5-22z"), before: shape(SKIN, "M45 96v2l-8 3q13 16 26 0l-8-3v-2q-5 2-10 0z") + dots(WHITE, 1.5, [43, 101], [46.2, 103.5], [50, 104.5], [53.8, 103.5], [57, 101]) + shape(hair, "M35 77V61h30v16q-4-9-15-12-11 3-15 12z") + '<path fill="#c5283d" stroke="none" d="M46 86.5q2-2 4-.7 2-1.3 4 .7-4 4.5-8 0z"/>' + shape(GOLD, "M37 63l-4-13 10 6 7-12 7 12 10-6-4 13q-13-4-26 0z") + dots(WHITE, 2, [33, 49], [50, 43], [67, 49]) + dots(trim, 2, [50, 55]) + shape("#3f8a4d", "M81 92h1.5v22l-1.5 6zm1 14q1-7 7-7-1 7-7 7z") + dots("#e8758c", 3.4, [82, 83], [86.5, 86.5], [84.8, 91.5], [79.2, 91.5], [77.5, 86.5]) + dots(GOLD, 2.4, [82, 87.7]) }), K: ({ trim }) => ({ behind: shape("#e4e1dc", "M35 62h30q6 14 5 27H30q-1-13 5-27z"), before: shape(WHITE, "M38 96l-17 8q5 12 22 10l7-6 7 6q17 2 22-10l-17-8z") + dots(INK, 0.7, [29, 105], [37, 108], [63, 108], [71, 105]) + shape("#e4e1dc", "M37 79q4 7 13 5 9 2 13-5 3 20-13 29-16-9-13-29z") + shape(WHITE, "M50 83q-7-1-10 6 7 1 10-3 3 4 10 3-3-7-10-6z") + shape("none", "M47.5 91h5M46 96l1 5m7-5l-1 5") + shape(trim, "M37 58q0-13 13-13t13 13z") + shape(GOLD, "M35 66l-4-19 11 9 8-14 8 14 11-9-4 19z") + shape("none", "M34 61h32") + dots(GOLD, 2.1, [31, 46], [50, 41.5], [69, 46]) + dots(trim, 1.8, [50, 55]) + shape(STEEL, "M83 50l3.5 7v53h-7V57z") + shape(GOLD, "M75 109h16v4h-6v12h-4v-12h-6z") }) };
function portrait(rank, suit) {
  const house = HOUSES[suit];
  const { behind, before } = FIGURES[rank](house);
  return `<rect x="7" y="36" width="86" height="97" rx="4" fill="${house.sky}"/><g stroke="${INK}" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round">` + behind + shape(house.robe, "M14 133q0-28 24-35h24q24 7 24 35z") + shape(GOLD, "M33 100l4-1 3 34h-5zm34 0l-4-1-3 34h5z") + shape(WHITE, "M37 99h26l-3 34H40z") + FACE + before + `</g>${pip(suit, 50, 122.5, 15)}<rect x="7" y="36" width="86" height="97" rx="4" fill="none" stroke="currentColor"/>`;
}
var PIPS = { 2: { sides: [], middle: [0, 1] }, 3: { sides: [], middle: [0, 0.5, 1] }, 4: { sides: [0, 1], middle: [] }, 5: { sides: [0, 1], middle: [0.5] }, 6: { sides: [0, 0.5, 1], middle: [] }, 7: { sides: [0, 0.5, 1], middle: [0.25] }, 8: { sides: [0, 0.5, 1], middle: [0.25, 0.75] }, 9: { sides: [0, 1 / 3, 2 / 3, 1], middle: [0.5] }, T: { sides: [0, 1 / 3, 2 / 3, 1], middle: [1 / 6, 5 / 6] } };
function pips(rank, suit) {
  const { sides, middle } = PIPS[rank];
  const size = sides.length > 3 ? 20 : 23;
  const draw = (x, at) => pip(suit, x, 51 + at * 69, at > 0.5 ? -size : size);
  return [...sides.map((at) => draw(26, at) + draw(74, at)), ...middle.map((at) => draw(50, at))].join("");
}
function ace(suit) {
  const ring = '<circle cx="50" cy="85" fill="none" pathLength="96" ';
  return `${ring}r="39" stroke="#d9a92f" stroke-width="7" stroke-dasharray=".6 3.4"/>${ring}r="37" stroke="#d9a92f" stroke-width="3" stroke-dasharray=".6 3.4" stroke-dashoffset="2"/>${ring}r="33" stroke="currentColor" stroke-width="1.2"/>` + pip(suit, 50, suit === "H" ? 87 : 84, 44) + pip(suit, 50, 85, 13, "#f3cf67");
}
function face([rank, suit]) {
  const art = rank === "A" ? ace(suit) : rank in PIPS ? pips(rank, suit) : portrait(rank, suit);
  return `<svg viewBox="0 0 100 140" preserveAspectRatio="xMidYMin" aria-hidden="true"><text class="fc-rank" x="6" y="27">${rank === "T" ? "10" : rank}</text><g class="fc-corner">${pip(suit, 82, 16, 23)}</g><g class="fc-art">${art}</g><g class="fc-plain">${pip(suit, 50, 103, 56)}</g></svg>`;
}
var emblem = (suit) => `<svg viewBox="0 0 100 140" aria-hidden="true">${pip(suit, 50, 70, 46)}</svg>`;
var levelNames = () => ({ easy: say("Easy"), normal: say("Normal"), hard: say("Hard") });
var supermoveNames = () => ({ standard: sayAs("supermove rule", "Standard"), double: sayAs("supermove rule", "Double"), additive: sayAs("supermove rule", "Additive"), single: sayAs("supermove rule", "Single") });
var autoplayNames = () => ({ safe: sayAs("autoplay rule", "Safe"), all: sayAs("autoplay rule", "All"), off: sayAs("autoplay rule", "Off") });
var puzzleThemeNames = () => ({ escape: sayAs("puzzle theme", "Escape"), dig: sayAs("puzzle theme", "Dig"), column: sayAs("puzzle theme", "Column"), finish: sayAs("puzzle theme", "Finish") });
var pitches = () => ({ easy: say("Aces near the top"), normal: say("A fair fight"), hard: say("Aces buried deep") });
var DEFAULT_MINUTES = 10;
var MOST_MINUTES = 24 * 60;
function createMenu(view) {
  const element = h("div", { class: "fc-menu", role: "group", "aria-label": say("Menu") });
  let shown = null;
  return { element, goBack: () => shown?.goBack() ?? false, update({ menu }) {
    element.hidden = !menu;
    if (Boolean(menu) === Boolean(shown)) return;
    shown = menu ? pages(view, menu) : null;
    element.replaceChildren(...shown ? [crest(), shown.element] : []);
    view.offerFocus(element.querySelector(".fc-choices button"));
  } };
}
function crest() {
  const fan = h("div", { class: "fc-crest", "aria-hidden": "true" });
  fan.innerHTML = ["JC", "QD", "AS", "KH"].map((card, i) => `<div class="fc-face fc-suit-${card[1]}" style="--lean:${i - 1.5}">${face(card)}</div>`).join("");
  return h("div", { class: "fc-banner" }, fan, h("div", { class: "fc-name", role: "heading", "aria-level": 2 }, say("FreeCell")));
}
function pages(view, menu) {
  const holder = h("div", { class: "fc-pages" });
  const options = ruleOptions(menu);
  const limited = toggle(say("Time limit"), () => {
  });
  setOn(limited, Boolean(menu.limit));
  const minutes = h("input", { type: "number", min: 0, max: MOST_MINUTES, step: "any", inputmode: "decimal" });
  minutes.value = `${menu.limit ? menu.limit / 60 : DEFAULT_MINUTES}`;
  const number = h("input", { inputmode: "numeric", autocomplete: "off", placeholder: "617" });
  function show2(page) {
    view.notice.clear();
    holder.replaceChildren(page);
    holder.classList.toggle("fc-inner", page !== front);
    view.reveal();
    page.querySelector("input, select, button")?.focus({ preventScroll: true });
    if (page.contains(minutes)) minutes.select();
  }
  const back = () => button(say("Back"), () => show2(front));
  function choose(game, name) {
    const start = (limit) => view.act("new_game", { ...game, limit, rules: options.read() });
    if (!isOn(limited)) return start(null);
    const go = () => {
      if (minutes.valueAsNumber > MOST_MINUTES) {
        const most = { count: MOST_MINUTES };
        view.notice.say(say("The time limit can be at most {count} minutes.", most), "refusal");
      } else if (minutes.valueAsNumber > 0) start(minutes.valueAsNumber * 60);
      else view.notice.say(say("The time limit must be a positive number of minutes."), "refusal");
    };
    const buttons = h("div", { class: "fc-row" }, back(), h("button", { type: "submit", class: "fc-primary" }, say("Start")));
    return show2(form(go, h("p", {}, say("{game}, against the clock.", { game: name })), field(say("Minutes"), minutes), buttons));
  }
  function chooseNumber() {
    const digits = number.value.replace(/^\s*#|[\s,]/g, "");
    if (/^\d{1,15}$/.test(digits)) choose({ deal: Number(digits) }, say("Deal #{deal}", { deal: digits }));
    else view.notice.say(say("A deal number is a whole number, such as 617."), "refusal");
  }
  const levels = Object.entries(levelNames()).map(([level, name]) => {
    const choice = button(name, () => choose({ level }, name), { "aria-label": name, "aria-description": pitches()[level] });
    choice.append(h("small", {}, pitches()[level]));
    return choice;
  });
  const lessons = menu.lessons.map(([name, title, isFinished]) => h("li", {}, button(isFinished ? `${title} ✓` : title, () => view.act("start_lesson", { name }))));
  const resume = button(say("Back to game"), () => view.act("menu", { open: false }), { class: "fc-primary" });
  resume.hidden = !menu.canReturn;
  const bringBack = button(say("Bring it back"), () => view.act("bring_back"), { title: say("Go back to the game that this one replaced") });
  bringBack.hidden = !menu.canBringBack;
  const byNumber = form(chooseNumber, field(say("Deal number"), number), h("button", { type: "submit" }, sayAs("verb", "Deal")));
  byNumber.className = "fc-row";
  const front = h("div", {}, h("div", { class: "fc-choices" }, ...levels), h("div", { class: "fc-ways" }, button(say("Lessons"), () => show2(h("div", {}, h("ol", { class: "fc-course" }, ...lessons), back()))), button(say("Puzzles"), () => view.act("train"))), h("div", { class: "fc-row" }, resume, bringBack), h("div", { class: "fc-row fc-dealing" }, byNumber, limited, button(say("Rule options"), () => show2(h("div", {}, options.element, back())))), h("div", { class: "fc-row" }));
  holder.append(front);
  return { element: holder, goBack() {
    if (!front.isConnected) show2(front);
    else if (menu.canReturn) resume.click();
    else return false;
    return true;
  } };
}
function form(action, ...children) {
  const element = h("form", { novalidate: "" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return element;
}
function ruleOptions({ rules, maxCells, supermoves, autoplays }) {
  const counts = Array.from({ length: maxCells + 1 }, (_, count) => [count, `${count}`]);
  const cells = select(Object.fromEntries(counts));
  cells.value = `${rules.cells}`;
  const supermove = explained(say("Supermove"), supermoveNames(), supermoves, rules.supermove);
  const autoplay = explained(say("Autoplay"), autoplayNames(), autoplays, rules.autoplay);
  const takeBack = toggle(say("Take cards back from the foundations"), () => {
  });
  setOn(takeBack, rules.take_back);
  return { element: h("div", { class: "fc-options" }, field(say("Free cells"), cells), ...supermove.elements, ...autoplay.elements, takeBack, h("p", {}, say("These apply to the next game that you deal from this menu."))), read: () => ({ cells: Number(cells.value), supermove: supermove.choice.value, autoplay: autoplay.choice.value, take_back: isOn(takeBack) }) };
}
function explained(name, labels, meanings, value) {
  const choice = select(labels);
  choice.value = value;
  const meaning = h("p", { "aria-live": "polite" }, meanings[value]);
  choice.addEventListener("change", () => setText(meaning, meanings[choice.value]));
  return { choice, elements: [field(name, choice), meaning] };
}
var outlookNames = () => ({ searching: say("Not known yet"), winnable: say("Winnable"), unwinnable: say("Unwinnable"), unknown: say("Not known") });
var Notice = class {
  #status = h("div", { role: "status" });
  #aside = h("div", { class: "fc-aside" });
  #outlook = h("span", { class: "fc-chip", "aria-live": "polite" });
  #message = null;
  #search = null;
  #dismissed = null;
  #view;
  constructor(view) {
    this.#view = view;
    this.element = h("div", { class: "fc-notice" }, h("div", { class: "fc-words" }, this.#status, this.#aside), this.#outlook, view.offers.pressing);
  }
  get reason() {
    return this.#message?.reason;
  }
  get isSearching() {
    return this.#search !== null;
  }
  get hint() {
    return this.#undismissed()?.kind === "hint" ? this.#view.snapshot.hint : void 0;
  }
  say(text, tone = "plain", reason = null) {
    this.#message = { text, tone, reason };
    this.#view.redraw();
  }
  point(text, marks) {
    this.#message = { text, tone: "hint", marks };
    this.#view.redraw();
  }
  get marks() {
    return this.#message?.marks ?? [];
  }
  beginSearch(search) {
    this.#search = search;
    this.#view.redraw();
  }
  endSearch(search) {
    if (search === this.#search) this.#search = null;
    this.#view.redraw();
  }
  stopSearch() {
    this.#view.link.send("stop_search", { kind: this.#search?.type });
    this.#search = null;
    this.#view.redraw();
  }
  clear() {
    this.#message = null;
    this.#dismissed = null;
    this.#view.redraw();
  }
  dismiss() {
    if (!(this.#message || this.#search || this.#undismissed())) return false;
    if (this.#search) this.stopSearch();
    this.#message = null;
    this.#dismissed = this.#standing();
    this.#view.redraw();
    return true;
  }
  update(snapshot) {
    const isInPlay = this.#isInPlay;
    if (this.#message?.tone === "preview" && !this.#view.playback.preview) this.#message = null;
    const { text, tone, kind } = this.#mostUrgent() ?? { text: "", tone: "plain" };
    setText(this.#status, [text, snapshot.saveProblem].filter(Boolean).join("\n"));
    setAttribute(this.element, "data-tone", text || !snapshot.saveProblem ? tone : "refusal");
    const isIdle = isInPlay && !snapshot.lesson && !this.#status.textContent;
    const aim = kind === "hint" ? snapshot.hint?.aim : "";
    const aside = isIdle ? snapshot.runLimit.why : aim && say("The aim: {aim}.", { aim });
    setText(this.#aside, this.#search?.meanwhile ?? aside ?? "");
    this.#outlook.hidden = !(isInPlay && snapshot.outlook);
    setAttribute(this.#outlook, "data-outlook", snapshot.outlook ?? null);
    setText(this.#outlook, snapshot.outlook ? outlookNames()[snapshot.outlook] : "");
  }
  get #isInPlay() {
    const { snapshot, playback } = this.#view;
    return snapshot.status === "playing" && !snapshot.menu && !playback.preview;
  }
  #mostUrgent() {
    const trouble = this.#trouble();
    if (trouble) return { text: trouble, tone: "refusal" };
    return this.#message ?? this.#undismissed();
  }
  #trouble() {
    const { link, queue } = this.#view;
    if (link.isDeaf) {
      return say("This board cannot hear Python, because the page was too busy while it loaded. Reload the page, or run the cell that made the board again.");
    }
    if (link.health === "lost") {
      return say("This board has lost its kernel. Run this cell again to play.");
    }
    if (link.health !== "waiting") return "";
    return paragraph(say("Waiting for Python: the kernel is busy or not connected."), queue.words ? say("Queued: {commands}.", { commands: queue.words }) : say("Your moves will be queued."));
  }
  #undismissed() {
    const standing = this.#standing();
    return JSON.stringify(standing) === JSON.stringify(this.#dismissed) ? null : standing;
  }
  #standing() {
    const { hint, drawing, menu, loss, stuck, canFinish, canBringBack, leftLesson } = this.#view.snapshot;
    const { hasForked, lesson } = this.#view.snapshot;
    const isInPlay = this.#isInPlay;
    if (isInPlay && hint) return { text: hint.text, tone: "hint", kind: "hint" };
    if (drawing?.caption && !menu) return { text: drawing.caption, tone: "plain" };
    if (!isInPlay) return null;
    if (loss) return { text: loss, tone: "refusal" };
    if (stuck) {
      return { text: say("No legal move is left. Undo, rewind or restart."), tone: "refusal" };
    }
    if (canFinish) return { text: say("The rest can go straight home."), tone: "plain" };
    if (this.#view.snapshot.pastGame) {
      return { text: say("This is a past game. Nothing here changes your results."), tone: "plain" };
    }
    if (hasForked && !lesson) {
      return { text: say("The line that you left is kept. Moves shows it."), tone: "plain" };
    }
    if (canBringBack) return { text: say("This replaced a game in progress."), tone: "plain" };
    if (leftLesson) {
      return { text: say("You left “{lesson}”.", { lesson: leftLesson }), tone: "plain" };
    }
    return null;
  }
};
var MOST_BESIDE_THE_MESSAGE = 2;
var Offers = class {
  pressing = h("div", { class: "fc-offers" });
  others = h("div", { class: "fc-other-offers" });
  #view;
  #buttons;
  constructor(view) {
    this.#view = view;
    this.#buttons = { leavePreview: button(say("Back to game"), () => view.playback.showGame()), stop: button(say("Stop"), () => view.notice.stopSearch()), takeBack: button(say("Allow take-backs"), () => this.#allowTakeBacks()), finish: button(say("Finish"), () => view.act("finish")), closePastGame: button(say("Close past game"), () => view.act("close_past_game")), bringBack: button(say("Bring it back"), () => view.act("bring_back")), backToLesson: button(say("Back to lesson"), () => view.act("back_to_lesson")), whyLost: button(say("Why did I lose?"), () => view.panels.open("Review")), rewind: button(say("Rewind"), () => this.#rewind(), { title: say("Go back to the last winnable position") }), replay: button(say("Replay supermove"), () => this.#replaySupermove(), { class: "fc-quiet", title: say("Show the last move card by card") }) };
  }
  update(snapshot) {
    const { link, line, notice, panels, playback, watch } = this.#view;
    const { status, lesson, canUndo } = snapshot;
    const buttons = this.#buttons;
    const isPlaying = status === "playing";
    const isLost = snapshot.stuck || snapshot.knownLost;
    const canAskWhy = isPlaying && snapshot.played && !lesson && panels.current !== "Review";
    const offers = [[notice.isSearching, buttons.stop], [snapshot.pastGame, buttons.closePastGame], [notice.reason === "take_back_off" && !lesson, buttons.takeBack], [isPlaying && snapshot.canFinish, buttons.finish], [snapshot.canBringBack, buttons.bringBack], [snapshot.leftLesson, buttons.backToLesson], [isLost && canAskWhy, buttons.whyLost], [isPlaying && canUndo, buttons.rewind, isLost], [snapshot.afterSupermove && status !== "paused", buttons.replay, isPlaying]];
    const applying = link.health === "lost" || snapshot.menu ? [] : offers.filter(([it]) => it);
    let pressing = applying.flatMap(([, element, isPressing = true]) => isPressing ? element : []).slice(0, MOST_BESIDE_THE_MESSAGE);
    if (playback.preview) pressing = [line.element, buttons.leavePreview];
    else if (watch.isRunning) pressing = [watch.element];
    const others = [watch.element, ...applying.map(([, element]) => element)];
    fill(this.pressing, pressing);
    fill(this.others, others.filter((element) => !pressing.includes(element)));
    line.update();
    watch.update(snapshot);
  }
  async #allowTakeBacks() {
    const { link, notice } = this.#view;
    if (await link.ask("allow_take_backs")) notice.say(say("Take-backs are allowed in this game."));
  }
  async #rewind() {
    const answer = await this.#view.think("rewind", say("Looking for the last winnable position…"));
    if (answer) this.#view.notice.say(answer.text);
  }
  async #replaySupermove() {
    const view = this.#view;
    view.settle();
    const steps = await view.link.ask("supermove");
    if (!steps) return;
    view.playback.showPreview(unpackPiles(steps.piles), null, unpackTransfers(steps.transfers));
    view.notice.say(steps.text, "preview");
  }
};
function fill(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.includes(child)) child.remove();
  }
  children.forEach((child, index) => {
    const occupant = parent.children[index] ?? null;
    if (occupant !== child) parent.insertBefore(child, occupant);
  });
}
var headings = () => ({ playing: "", paused: say("Paused"), won: say("You won!"), timed_out: say("Time is up") });
function createOverlay(view) {
  const heading = h("div", { class: "fc-outcome", role: "heading", "aria-level": 2 });
  const summary = h("p");
  const buttons = h("div", { class: "fc-row" }, button(say("Play again"), () => view.act("new_game", { level: view.snapshot.level }), { class: "fc-primary", title: say("Deal a new game") }), button(say("Same deal"), () => view.act("restart")), button(say("Look back"), () => view.panels.open("Review")));
  const element = h("div", { class: "fc-overlay" }, h("div", { class: "fc-sheet", role: "group", "aria-label": say("Outcome") }, heading, summary, buttons));
  element.addEventListener("click", () => {
    if (view.snapshot.status === "paused") view.act("pause", { paused: false });
  });
  return { element, update(snapshot) {
    const { status, lesson, menu } = snapshot;
    const isStudied = lesson || snapshot.pastGame || status === "timed_out" && view.panels.current === "Review";
    const hasEnded = status !== "playing" && view.playback.isCurrent && !isStudied;
    const wasHidden = element.hidden;
    element.hidden = Boolean(menu) || !(status === "paused" || hasEnded);
    if (element.hidden) return;
    setAttribute(element, "data-kind", status);
    setText(heading, headings()[status]);
    setText(summary, status === "paused" ? say("Click here or press P to go on.") : score(snapshot));
    buttons.hidden = status === "paused";
    if (!wasHidden) return;
    view.announce(paragraph(heading.textContent, summary.textContent));
    if (hasEnded && !buttons.hidden) view.offerFocus(buttons.querySelector("button"));
  } };
}
function score({ clock, moveCount, played, hints }) {
  const places = { moves: sayCount("{count} move", "{count} moves", moveCount), time: clockText(clock.elapsed), hints: sayCount("{count} hint", "{count} hints", hints) };
  return paragraph(hints ? say("{moves} in {time}, with {hints}.", places) : say("{moves} in {time}.", places), moveCount > played && say("Undos count as moves; {count} led here.", { count: played }));
}
var LOW_SECONDS = 30;
function createTimer(view) {
  const element = h("span", { role: "timer", "aria-label": say("Time") });
  const { link } = view;
  let clock = view.snapshot.clock;
  let nextTick = 0;
  view.signal.addEventListener("abort", () => clearTimeout(nextTick));
  function tick() {
    clearTimeout(nextTick);
    const { elapsed } = link;
    const left = Math.max((clock.limit ?? Infinity) - elapsed, 0);
    setText(element, clockText(clock.limit ? Math.ceil(left) : elapsed));
    element.classList.toggle("fc-low", left <= LOW_SECONDS);
    if (!clock.running || link.health === "lost") return;
    const untilChange = clock.limit ? left % 1 : 1 - elapsed % 1;
    nextTick = setTimeout(left ? tick : () => link.send("ping"), untilChange * 1e3 + 5);
  }
  tick();
  return { element, update(snapshot) {
    if (link.health === "lost") clearTimeout(nextTick);
    if (snapshot.clock === clock) return;
    clock = snapshot.clock;
    tick();
  } };
}
function createToolbar(view) {
  const titles = { easy: say("Deal a new easy game"), normal: say("Deal a new normal game"), hard: say("Deal a new hard game") };
  const levels = Object.entries(levelNames()).map(([level, name]) => button(name, () => view.act("new_game", { level }), { title: titles[level], value: level }));
  const restart = button(say("Restart"), () => view.act("restart"), { title: say("Play this deal again") });
  const undo = button(say("Undo"), () => view.act("undo"), { "aria-keyshortcuts": "u" });
  const redo = button(say("Redo"), () => view.act("redo"), { "aria-keyshortcuts": "r" });
  const hint = button(say("Hint"), () => view.askForHint(), { "aria-keyshortcuts": "?" });
  const pause = button(say("Pause"), () => view.act("pause", { paused: view.snapshot.status !== "paused" }), { class: "fc-pause", "aria-keyshortcuts": "p" });
  const title = button(say("FreeCell"), () => view.act("menu", { open: true }), { class: "fc-title", title: say("Open the start menu") });
  const timer = createTimer(view);
  const [moves, deal2] = [h("span"), h("span")];
  const meter = (name, value) => h("span", { class: "fc-meter" }, h("small", {}, name), value);
  const dealMeter = meter(sayAs("noun", "Deal"), deal2);
  const timeMeter = meter(say("Time"), timer.element);
  const movesMeter = meter(sayAs("count", "Moves"), moves);
  const element = h("div", { class: "fc-toolbar", role: "group", "aria-label": say("Game") }, h("div", { class: "fc-setup" }, h("div", { class: "fc-levels" }, ...levels), restart), h("div", { class: "fc-deal" }, dealMeter), title, h("div", { class: "fc-meters" }, timeMeter, movesMeter), h("div", { class: "fc-actions" }, undo, redo, hint, pause));
  return { element, update(snapshot) {
    const { status } = snapshot;
    const isLost = view.link.health === "lost";
    element.hidden = Boolean(snapshot.menu);
    for (const level of levels) {
      setAttribute(level, "aria-pressed", `${level.value === snapshot.level}`);
    }
    for (const control of [...levels, restart, title]) control.disabled = isLost;
    undo.disabled = isLost || !(snapshot.canUndo || view.playback.isAhead);
    redo.disabled = isLost || !snapshot.canRedo;
    hint.disabled = isLost || status !== "playing";
    pause.disabled = isLost || status !== "playing" && status !== "paused";
    setText(pause, status === "paused" ? say("Continue") : say("Pause"));
    setText(moves, `${snapshot.moveCount}`);
    setAttribute(moves, "data-moves", `${snapshot.moveCount}`);
    setText(deal2, `#${snapshot.deal}`);
    dealMeter.hidden = !snapshot.deal;
    timeMeter.hidden = !snapshot.options.show_clock && !snapshot.clock.limit;
    movesMeter.hidden = !snapshot.options.show_move_count;
    timer.update(snapshot);
  } };
}
var PanelSearch = class {
  version = -1;
  #run = null;
  #isWhole = false;
  #progress;
  #running;
  #again;
  #view;
  #command;
  #show;
  constructor(view, command, words, show2) {
    this.#view = view;
    this.#command = command;
    this.#show = show2;
    this.#progress = h("progress", { max: 1, "aria-label": words.underWay });
    const stop = button(say("Stop"), () => this.stop());
    this.#running = h("div", { class: "fc-searching" }, this.#progress, stop);
    this.#again = button(words.again, () => this.run(), { class: "fc-primary" });
    this.elements = [this.#running, this.#again];
  }
  async run() {
    const view = this.#view;
    const run = {};
    [this.#run, this.version] = [run, view.snapshot.version];
    this.#progress.removeAttribute("value");
    view.redraw();
    const take = (found) => {
      if (run !== this.#run || !found) return;
      if ("progress" in found) this.#progress.value = found.progress;
      else this.#show(found);
      view.redraw();
    };
    const answer = await view.link.ask(this.#command, {}, take);
    take(answer);
    if (run !== this.#run) return;
    [this.#run, this.#isWhole] = [null, Boolean(answer)];
    view.redraw();
  }
  stop() {
    if (this.#run) this.#view.link.send("stop_search", { kind: this.#command });
  }
  update(canRun) {
    const isCurrent = this.#isWhole && this.version === this.#view.snapshot.version;
    this.#running.hidden = !this.#run;
    this.#again.hidden = Boolean(this.#run) || isCurrent || !canRun;
  }
};
var spoken = ({ label: move, outlook }) => ({ winnable: say("{move}: keeps the win", { move }), unwinnable: say("{move}: loses", { move }) })[outlook] ?? say("{move}: not known", { move });
function createAnalysis(view) {
  let analysis = null;
  let chosen = "";
  let pointedAt = null;
  const headline = h("p", { "aria-live": "polite" });
  const findings = h("div", { class: "fc-findings" });
  const search = new PanelSearch(view, "analyze", { underWay: say("Analyze under way"), again: say("Analyze again") }, show2);
  function show2(found) {
    analysis = found;
    pointedAt = null;
    setText(headline, found?.headline ?? "");
    const options = found?.options.length ? [listOf("ul", found.options.map(optionItem))] : [];
    const plan = found?.plan.length ? planOf(found.plan) : [];
    replaceKeepingFocus(findings, ...options, ...plan);
  }
  function optionItem(option) {
    const isChosen = option.move === chosen;
    const choice = button(option.label, () => choose(option), { class: "fc-option", "data-key": option.move, "data-option": option.outlook, "aria-label": spoken(option), "aria-current": `${isChosen}` });
    for (const event of ["pointerenter", "pointerleave", "focus", "blur"]) {
      choice.addEventListener(event, () => {
        pointedAt = event === "pointerenter" || event === "focus" ? option.mark : null;
        view.redraw();
      });
    }
    if (!isChosen) return [choice];
    const longer = button(say("Search longer"), () => explain(option));
    return [choice, h("p", {}, option.text), ...option.outlook === "unknown" ? [longer] : []];
  }
  function choose({ move, line, outlook }) {
    chosen = move;
    show2(analysis);
    const ending2 = outlook === "unwinnable" ? say("That was one natural try. No line from here wins.") : say("It is not known how this goes on.");
    view.line.show({ moves: `${move} ${line}` }, ending2);
  }
  async function explain(option) {
    const found = await view.think("explain", say("Searching longer…"), { move: option.move });
    if (!(found && analysis?.options.includes(option))) return;
    Object.assign(option, found);
    analysis.outlooks[option.mark.cards[0]][option.mark.pile[0]] = option.outlook;
    show2({ ...analysis, headline: "" });
  }
  function planOf(plan) {
    const stages = plan.map(({ text }, index) => {
      const moves = plan.slice(0, index + 1).map((stage) => stage.moves);
      const watch = () => view.line.show({ moves: moves.join(" ") }, say("Done: {aim}.", { aim: text }));
      return [button(text, watch, { class: "fc-stage-aim", "data-key": `stage ${index}` })];
    });
    return [h("div", { role: "heading", "aria-level": 3 }, say("The plan")), listOf("ol", stages)];
  }
  return { element: h("div", {}, ...search.elements, headline, findings), update({ version, status }) {
    const canRun = status === "playing" || status === "won";
    if (version !== search.version) {
      chosen = "";
      if (analysis) show2(null);
      if (canRun && view.link.isIdle) search.run();
    }
    search.update(canRun);
  }, pointedAt: () => pointedAt, signs() {
    const outlooks = analysis?.outlooks ?? {};
    const [held] = view.selection.held.cards;
    if (held) {
      const targets = Object.entries(outlooks[held] ?? {});
      return Object.fromEntries(targets.map(([to, outlook]) => [pileFor(held, to), outlook]));
    }
    const cards = Object.entries(outlooks);
    return Object.fromEntries(cards.map(([card, targets]) => [card, overall(targets)]));
  }, close: () => search.stop() };
}
var listOf = (tag, items) => h(tag, { class: `fc-${tag === "ul" ? "moves-judged" : "plan"}` }, ...items.map((item2) => h("li", {}, ...item2)));
function overall(targets) {
  const outlooks = new Set(Object.values(targets));
  if (outlooks.size === 1) return [...outlooks][0];
  return outlooks.has("winnable") && outlooks.has("unwinnable") ? "either" : "unknown";
}
function createReview(view) {
  const findings = h("div", { class: "fc-findings" });
  const search = new PanelSearch(view, "review", { underWay: say("Review under way"), again: say("Review again") }, show2);
  let round = view.snapshot.round;
  function show2({ moves, chart, notes, hasMistakes, lesson }) {
    round = view.snapshot.round;
    const first = (count) => moves.split(" ").slice(0, count).join(" ");
    const picture = h("div", { class: "fc-chart" });
    picture.innerHTML = chart;
    picture.addEventListener("click", ({ target }) => {
      const point = target.closest("[data-number]");
      if (!point) return;
      const number = Number(point.getAttribute("data-number"));
      const when = number ? say("The position after move {number}.", { number }) : say("The opening position.");
      view.line.show({ before: first(number), moves: "" }, when);
    });
    const [summary, ...others] = notes;
    const offers = h("div", { class: "fc-row" });
    if (hasMistakes) offers.append(button(say("Practise my mistakes"), () => view.act("practise")));
    if (lesson) {
      const { name, title } = lesson;
      offers.append(button(say("Lesson: {title}", { title }), () => view.act("start_lesson", { name })));
    }
    const losses = others.filter((note) => note.kind === "loss");
    const item2 = (note) => noteItem(note, first(note.number - 1));
    replaceKeepingFocus(findings, ...losses.map(item2), picture, h("p", {}, summary.text), ...others.filter((note) => note.kind !== "loss").map(item2), offers);
  }
  function noteItem({ kind, number, text, line }, before) {
    const ending2 = line ? say("That is the end of the better line.") : say("The position before move {number}.", { number });
    const look = (playsItself) => view.line.show({ before, moves: line }, ending2, playsItself);
    const control = (name, action) => button(name, action, { "data-key": `${number} ${kind} ${name}` });
    const words = control(text, () => look(false));
    words.className = "fc-note";
    const watch = line ? [control(say("Watch its line"), () => look(true))] : [];
    const playOn = control(say("Play on from there"), () => view.act("play_from", { before }));
    return h("div", { "data-note": kind }, words, h("div", { class: "fc-row" }, ...watch, playOn));
  }
  view.watch.stop();
  search.run();
  return { element: h("div", {}, ...search.elements, findings), update(snapshot) {
    findings.hidden = snapshot.round !== round;
    search.update(true);
  }, close: () => search.stop() };
}
function fetching(view, command, key, show2, details = () => ({})) {
  let fetchedFor;
  let isAsking = false;
  return async function update(snapshot) {
    if (isAsking || key(snapshot) === fetchedFor) return;
    fetchedFor = key(snapshot);
    isAsking = true;
    const data = await view.link.ask(command, details());
    isAsking = false;
    if (data) show2(data);
    view.redraw();
  };
}
var keys = () => [["1–8, a–g, h", say("A column, a free cell, or home. One and then another makes a move: 3 a.")], [say("v and a count"), say("How many cards go to an empty column: 3 8 v 2, or 3 v 2 8.")], [say("h, then c d h s"), say("Pick a foundation's card, where take-backs are allowed.")], [sayAs("keys", "Arrows"), say("Move the cursor. Up reaches deeper into a column. In a preview, step through it.")], [sayAs("keys", "Enter, Space"), say("Pick up, and put down. Twice on a card sends it home or to a free cell.")], ["/", say("Find the cards that go with the picked card, or the one under the cursor.")], ["u, r", say("Undo, redo.")], ["?, p", say("Hint, pause.")], [sayAs("keys", "Escape"), say("Put back, close or clear one thing, or end a pause.")], [sayAs("keys", "Tab"), say("Go through the buttons, and then leave the board.")]];
function createHelp(view) {
  const rules = h("ul");
  const heading = (text) => h("div", { role: "heading", "aria-level": 3 }, text);
  const element = h("div", {}, heading(say("Rules in force")), rules, heading(say("Moving cards")), h("p", {}, say("Drag a card or a run, or click it and then its target. A double-click sends a card home, or else to a free cell. Escape or a right-click cancels a drag.")), h("p", {}, say("Hold or right-click a card to find the cards that it can go on and those that can go on it. On a foundation, that finds the card needed next.")), heading(say("Keys")), h("dl", {}, ...keys().flatMap(([key, use]) => [h("dt", {}, key), h("dd", {}, use)])));
  const show2 = ({ lines }) => rules.replaceChildren(...lines.map((line) => h("li", {}, line)));
  return { element, update: fetching(view, "rules", (snapshot) => snapshot.version, show2) };
}
var DEEPEST = 5;
var MoveTree = class {
  element = h("div", { class: "fc-tree", role: "group" });
  #rows = [];
  #buttons = /* @__PURE__ */ new Map();
  #current = -1;
  #choose;
  constructor(choose) {
    this.#choose = choose;
    this.element.addEventListener("click", ({ target }) => {
      const id = target.closest("button")?.dataset.move;
      if (id) choose(Number(id));
    });
    this.element.addEventListener("keydown", (event) => this.takeKey(event));
  }
  show(rows, current) {
    const hadFocus = this.element.matches(":focus-within");
    const depths = new Map(rows.map(({ id, depth = 0 }) => [id, depth]));
    const beginsLine = ({ parent = -1, depth = 0 }) => depth > (depths.get(parent) ?? depth);
    this.#rows = rows;
    this.#buttons = new Map(rows.map((row) => [row.id, rowButton(row, beginsLine(row))]));
    this.element.setAttribute("aria-label", say("Moves and side lines"));
    this.element.replaceChildren();
    for (const each of this.#buttons.values()) this.element.append(each);
    this.select(current, hadFocus);
  }
  select(id, takesFocus = this.element.matches(":focus-within")) {
    const [old, now] = [this.#buttons.get(this.#current), this.#buttons.get(id)];
    this.#current = id;
    old?.removeAttribute("aria-current");
    old?.setAttribute("tabindex", "-1");
    if (!now) return;
    now.setAttribute("aria-current", "true");
    now.setAttribute("tabindex", "0");
    if (takesFocus) now.focus({ preventScroll: true });
    const { scrollTop, clientHeight } = this.element;
    const [top, height] = [now.offsetTop, now.offsetHeight];
    if (top - height < scrollTop || top + 2 * height > scrollTop + clientHeight) {
      this.element.scrollTop = top + (height - clientHeight) / 2;
    }
  }
  takeKey(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const rows = this.#rows;
    const at = rows.findIndex(({ id: id2 }) => id2 === this.#current);
    const targets = { ArrowLeft: () => rows[at]?.parent, ArrowRight: () => this.next, ArrowUp: () => rows[at - 1]?.id, ArrowDown: () => rows[at + 1]?.id, Home: () => rows[0]?.id, End: () => this.last };
    if (!(event.key in targets)) return;
    event.preventDefault();
    event.stopPropagation();
    const id = targets[event.key]();
    if (id !== void 0 && id !== this.#current) this.#choose(id);
  }
  get next() {
    return this.#rows.find(({ parent }) => parent === this.#current)?.id;
  }
  get last() {
    return this.#rows.reduce((end, { id, parent }) => parent === end ? id : end, this.#current);
  }
};
function rowButton({ id, words, number, depth = 0, glyph = "", comment }, beginsLine) {
  const element = h("button", { type: "button", tabindex: -1, "data-move": id, "data-depth": depth }, h("span", { class: "fc-number" }, number ? `${number}.` : ""), " ", h("span", {}, beginsLine ? say("or {move}", { move: words }) : words));
  element.style.setProperty("--depth", `${Math.min(depth, DEEPEST)}`);
  element.classList.toggle("fc-branch", beginsLine);
  if (glyph) element.append(" ", h("b", { "data-glyph": glyph, title: meaningOf(glyph) }, glyph));
  if (comment) element.append(" ", h("small", { dir: "auto" }, comment));
  return element;
}
var meaningOf = (glyph) => ({ "!": say("A good move"), "!!": say("A very good move"), "?": say("A mistake"), "??": say("A bad mistake"), "!?": say("An interesting move"), "?!": say("A doubtful move") })[glyph] ?? "";
var Pen = class {
  sketch = null;
  #from;
  #holding = null;
  #view;
  #draw;
  constructor(view, draw) {
    this.#view = view;
    this.#draw = draw;
  }
  take() {
    const { table, root } = this.#view;
    this.#holding = new AbortController();
    const options = { capture: true, signal: this.#holding.signal };
    root.addEventListener("pointerdown", (event) => this.#down(event), options);
    root.addEventListener("pointermove", (event) => this.#move(event), options);
    root.addEventListener("pointerup", (event) => this.#up(event), options);
    root.addEventListener("pointercancel", () => this.#end(), options);
    table.element.classList.add("fc-drawing");
  }
  putDown() {
    this.#holding?.abort();
    this.#view.table.element.classList.remove("fc-drawing");
    this.#end();
  }
  #down(event) {
    const { element } = this.#view.table;
    if (event.button !== 0 || !element.contains(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#view.focus();
    element.setPointerCapture(event.pointerId);
    this.#from = this.#placeAt(event);
  }
  #move(event) {
    const [from, to] = [this.#from, this.#from && this.#placeAt(event)];
    const end = to === from ? void 0 : to;
    if (end === this.sketch?.pile) return;
    this.sketch = from && end ? { cards: [from], pile: end } : null;
    this.#view.redraw();
  }
  #up(event) {
    const [from, to] = [this.#from, this.#from && this.#placeAt(event)];
    if (from && to) this.#draw(from === to ? from : `${from} ${to}`);
    this.#end();
  }
  #end() {
    this.#from = void 0;
    this.sketch = null;
    this.#view.redraw();
  }
  #placeAt({ clientX, clientY }) {
    const { table } = this.#view;
    const { left, top } = table.element.getBoundingClientRect();
    const hit = table.geometry.hit(table.piles, { x: clientX - left, y: clientY - top });
    return hit?.card ?? hit?.pile;
  }
};
var GLYPHS = ["!", "?", "!!", "??", "!?", "?!"];
var TYPING_PAUSE_MS = 400;
var authors = /* @__PURE__ */ new WeakSet();
var Writing = class {
  #moves = null;
  #unsent = null;
  #timer = 0;
  #text = h("textarea", { rows: 3, dir: "auto", "aria-label": say("Comment") });
  #title = h("input", { type: "text", dir: "auto" });
  #places = h("input", { type: "text", placeholder: "8C d", autocapitalize: "off" });
  #glyphs = GLYPHS.map((glyph) => button(glyph, () => this.#send("annotate", { glyph: this.#moves?.glyph === glyph ? "" : glyph }), { title: meaningOf(glyph), "aria-description": meaningOf(glyph) }));
  #ask = toggle(say("Ask the reader"), (ask) => this.#send("annotate", { ask }));
  #draws = toggle(say("Draw on the cards"), (isOn2) => this.#takePen(isOn2));
  #switch = toggle(say("Write a study"), (isOn2) => this.#turn(isOn2));
  #drawn = h("div", { class: "fc-row" });
  #form;
  #pen;
  #view;
  constructor(view) {
    this.#view = view;
    this.#pen = new Pen(view, (places) => this.#send("draw", { places }));
    this.#text.placeholder = say("Comment on this position");
    this.#ask.title = say("The reader has to find the next move");
    this.#sendAsTyped(this.#text, "annotate", "text");
    this.#sendAsTyped(this.#title, "set_title", "title");
    this.#places.addEventListener("keydown", ({ key }) => key === "Enter" && this.#drawByName());
    this.#places.title = say("Name one card or pile to mark it, or two for an arrow, such as 8C d.");
    this.#form = h("div", { class: "fc-writing" }, this.#text, h("div", { class: "fc-row fc-even", role: "group", "aria-label": say("Judge the move") }, ...this.#glyphs), this.#ask, this.#draws, h("div", { class: "fc-row" }, field(say("Mark or arrow"), this.#places), button(say("Draw"), () => this.#drawByName())), this.#drawn, field(say("Title"), this.#title));
    this.element = h("div", { class: "fc-writing" }, this.#switch, this.#form);
    setOn(this.#switch, authors.has(view));
  }
  get isOn() {
    return isOn(this.#switch) && !this.#view.snapshot.lesson;
  }
  get sketch() {
    return this.#pen.sketch;
  }
  show(moves) {
    const isSameMove = moves.round === this.#moves?.round && moves.current === this.#moves.current;
    if (!isSameMove) this.#flush();
    this.#moves = moves;
    if (!isSameMove || this.#view.focused !== this.#text) this.#text.value = moves.text;
    if (!isSameMove || this.#view.focused !== this.#title) this.#title.value = moves.title;
    setOn(this.#ask, moves.ask);
    this.#glyphs.forEach((each, index) => {
      each.disabled = !moves.played;
      each.setAttribute("aria-pressed", `${GLYPHS[index] === moves.glyph}`);
    });
    const drawn = [...moves.arrows, ...moves.marks.map((place) => [place])];
    replaceKeepingFocus(this.#drawn, ...drawn.map((places) => this.#remover(places)));
    this.#drawn.hidden = !drawn.length;
    this.#fixMainLine();
  }
  update({ lesson }) {
    this.element.hidden = Boolean(lesson);
    this.#form.hidden = !this.isOn;
    if (!this.isOn && isOn(this.#draws)) this.#takePen(false);
  }
  close() {
    this.#flush();
    this.#pen.putDown();
  }
  #turn(isOn2) {
    if (isOn2) authors.add(this.#view);
    else authors.delete(this.#view);
    this.#fixMainLine();
    if (isOn2) this.#view.notice.say(say("The main line now stays. Other moves start side lines."));
    else this.#view.notice.clear();
  }
  #fixMainLine() {
    if (this.isOn && this.#moves && !this.#moves.isMainLineFixed) this.#view.link.send("promote");
  }
  #takePen(isTaken) {
    const { notice, selection } = this.#view;
    setOn(this.#draws, isTaken);
    selection.take(null);
    if (!isTaken) {
      this.#pen.putDown();
      return notice.clear();
    }
    this.#pen.take();
    notice.say(say("Click to mark a card or a pile, and drag for an arrow. Do it again to remove it."));
  }
  async #drawByName() {
    const places = this.#places.value;
    this.#view.notice.clear();
    if (await this.#view.link.ask("draw", { ...this.#target, places })) this.#places.value = "";
  }
  #remover(places) {
    const [from, to] = places.map((it) => DECK.includes(it) ? cardLabel(it) : pileName(it));
    const name = to ? say("Remove the arrow from {from} to {to}", { from, to }) : say("Remove the mark on {place}", { place: from });
    const key = places.join(" ");
    return button(`${to ? `${from} → ${to}` : from} ×`, () => this.#send("draw", { places: key }), { "aria-label": name, title: name, "data-key": key });
  }
  #sendAsTyped(input, command, name) {
    input.addEventListener("blur", () => this.#flush());
    input.addEventListener("input", () => {
      const details = { ...this.#target, [name]: input.value };
      this.#unsent = () => this.#view.link.send(command, details);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#flush(), TYPING_PAUSE_MS);
      this.#view.notice.clear();
    });
  }
  #flush() {
    this.#unsent?.();
    this.#unsent = null;
  }
  #send(command, details) {
    this.#flush();
    this.#view.link.send(command, { ...this.#target, ...details });
  }
  get #target() {
    return { round: this.#moves?.round, move: this.#moves?.current };
  }
};
function createCopying(view) {
  let copiedVersion = -1;
  const copied = h("textarea", { readonly: "", rows: 5, "aria-label": say("Copied text"), hidden: "" });
  async function copy(form2) {
    const asked = view.link.ask("copy", { form: form2 });
    const written = writeToClipboard(asked.then((answer2) => answer2.text));
    const answer = await asked;
    if (!answer) return;
    copiedVersion = answer.treeVersion;
    copied.hidden = false;
    copied.value = answer.text;
    if (await written) view.notice.say(say("Copied."));
    else {
      copied.select();
      view.notice.say(say("The browser keeps its clipboard closed. Copy the selected text yourself."));
    }
  }
  return { element: h("div", { class: "fc-row" }, button(say("Copy as Python"), () => copy("python")), button(say("Copy game"), () => copy("game")), button(say("Copy position"), () => copy("position")), button(say("Copy study"), () => copy("study"), { title: say("Every line, with its comments") }), copied), update({ treeVersion }) {
    if (treeVersion > copiedVersion) copied.hidden = true;
  } };
}
async function writeToClipboard(text) {
  const type = "text/plain";
  const blob = text.then((whole) => new Blob([whole], { type }));
  try {
    await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ [type]: blob })])]);
    return true;
  } catch {
    return false;
  }
}
function createMoves(view) {
  let moves = null;
  let chosen = null;
  let shownVersion = -1;
  let isConfirming = false;
  function goTo(move) {
    chosen = move;
    view.act("go_to", { move });
  }
  const tree = new MoveTree((move) => {
    goTo(move);
    tree.select(move, true);
  });
  const back = [button(sayAs("move", "First"), () => goTo(0)), button(sayAs("move", "Back"), () => view.act("undo"))];
  const on = [button(sayAs("move", "Forward"), () => view.act("redo")), button(sayAs("move", "Last"), () => moves && goTo(moves.end))];
  const title = h("div", { role: "heading", "aria-level": 3 });
  const summary = h("p");
  function confirm(asks) {
    isConfirming = asks;
    draw(view.snapshot);
    (asks ? cancel : remove).focus();
  }
  const promote = button(say("Make main line"), () => view.act("promote"));
  const remove = button(say("Delete from here"), () => confirm(true));
  const cancel = button(say("Cancel"), () => confirm(false));
  const reallyRemove = button(say("Delete"), () => {
    isConfirming = false;
    view.act("delete_move", { round: moves?.round, move: moves?.current });
  });
  const question = h("span");
  const edits = h("div", { class: "fc-row" }, promote, remove);
  const confirmation = h("div", { class: "fc-row", role: "alert" }, question, cancel, reallyRemove);
  const writing = new Writing(view);
  const copying = createCopying(view);
  function show2(fetched) {
    if (fetched.current !== moves?.current) isConfirming = false;
    moves = fetched;
    shownVersion = view.snapshot.treeVersion;
    setText(title, fetched.title);
    setText(summary, whereabouts(fetched));
    setText(question, sayCount("Delete {count} move for good?", "Delete {count} moves for good?", fetched.fromHere));
    tree.show(fetched.rows, chosen ?? fetched.current);
    writing.show(fetched);
  }
  function draw(snapshot) {
    for (const each of back) each.disabled = !snapshot.canUndo;
    for (const each of on) each.disabled = !snapshot.canRedo;
    title.hidden = !moves?.title || writing.isOn;
    tree.element.classList.toggle("fc-low", writing.isOn);
    edits.hidden = isConfirming || !(moves?.hasSideLines || writing.isOn);
    confirmation.hidden = !isConfirming;
    promote.disabled = !moves?.isSideLine;
    remove.disabled = !snapshot.canUndo;
  }
  const fetchMoves = fetching(view, "moves", (snapshot) => snapshot.treeVersion, show2);
  return { element: h("div", { class: "fc-moves" }, title, h("div", { class: "fc-row fc-even" }, ...back, ...on), summary, tree.element, edits, confirmation, writing.element, copying.element, h("p", {}, say("Each step counts as an undo or a redo."))), update(snapshot) {
    if (moves && chosen !== null && view.link.isIdle && shownVersion === snapshot.treeVersion) {
      chosen = null;
      tree.select(moves.current);
    }
    draw(snapshot);
    writing.update(snapshot);
    copying.update(snapshot);
    fetchMoves(snapshot);
  }, pointedAt: () => writing.sketch, close: () => writing.close() };
}
function whereabouts({ rows, played, total, isSideLine, unshown }) {
  if (rows.length < 2) return say("No moves yet.");
  return paragraph(isSideLine ? say("At move {played} of {total}, in a side line.", { played, total }) : say("At move {played} of {total}.", { played, total }), unshown ? say("Only the nearest moves are listed.") : "");
}
function createPaste(view) {
  const text = h("textarea", { rows: 11, spellcheck: "false", "aria-label": say("Board or solution") });
  const autoplay = select(autoplayNames());
  async function load(command, nextPanel) {
    view.settle();
    const answer = await view.link.ask(command, { text: text.value, autoplay: autoplay.value });
    if (!answer) return;
    view.panels.open(answer.isStudy ? "Moves" : nextPanel);
    view.notice.say(answer.text);
  }
  function show2(rules) {
    autoplay.value = rules.autoplay;
  }
  const element = h("div", {}, h("p", {}, say("Paste a board, as columns or rows, a solution such as 53 6a 6b, or a study.")), text, field(say("Autoplay"), autoplay), h("p", {}, say("Players' solutions mostly need Safe, and fc-solve's need Off.")), h("div", { class: "fc-row" }, button(say("Load board"), () => load("paste_board", null)), button(say("Load solution"), () => load("paste_moves", "Moves"))));
  return { element, update: fetching(view, "rules", (snapshot) => snapshot.round, show2) };
}
var time = (game) => clockText(game.elapsed) + (game.helped ? " *" : "");
function outcomeInWords(game) {
  if (game.outcome === "won" && !game.byHand) return say("won, but not by hand");
  if (game.outcome === "won") return say("won in {time}", { time: time(game) });
  return game.outcome === "timed_out" ? sayAs("a game", "timed out") : sayAs("a game", "abandoned");
}
var section = (title, rows) => [h("div", { role: "heading", "aria-level": 3 }, title), h("dl", { class: "fc-figures" }, ...rows.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]))];
var dateText = (when) => new Date(when).toLocaleString(void 0, { dateStyle: "medium", timeStyle: "short" });
async function openPastGame(view, game) {
  view.settle();
  if (await view.link.ask("open_past_game", { game })) view.panels.open("Review");
}
function createResults(view) {
  const element = h("div");
  let skip = 0;
  function pastGame(past) {
    const { deal: deal2, game, when } = past;
    const name = deal2 ? say("Deal #{deal}", { deal: deal2 }) : say("Own position");
    const words = h("div", {}, h("b", {}, name), h("small", {}, outcomeInWords(past)));
    if (when) words.append(h("small", {}, dateText(when)));
    const row = h("li", {}, words);
    if (game) {
      const label = say("Open {game}", { game: name });
      row.append(button(say("Open"), () => openPastGame(view, game), { "aria-label": label }));
    }
    if (deal2) {
      const label = say("Deal #{deal} again", { deal: deal2 });
      row.append(button(say("Again"), () => view.act("new_game", { deal: deal2 }), { "aria-label": label }));
    }
    return row;
  }
  const turner = (name, step) => button(name, () => {
    skip = Math.max(skip + step(), 0);
    view.redraw();
  }, { "data-key": name });
  let pageSize = 0;
  const newer = turner(say("Newer games"), () => -pageSize);
  const older = turner(say("Older games"), () => pageSize);
  function pastGames(games, page, total) {
    pageSize = page;
    newer.disabled = !skip;
    older.disabled = skip + page >= total;
    return [h("div", { role: "heading", "aria-level": 3 }, say("Past games")), h("ol", { class: "fc-past" }, ...games.map(pastGame)), ...total > page ? [h("div", { class: "fc-row" }, newer, older)] : []];
  }
  function show2({ journal, played, won, streak, bestStreak, levels, recent, page, puzzles }) {
    const themes = puzzles?.themes.map(([theme, solved, tried]) => [puzzleThemeNames()[theme], say("{solved} of {tried} solved", { solved, tried })]);
    replaceKeepingFocus(element, ...section(say("Games"), [[say("Won"), say("{won} of {played}", { won, played })], [say("Current streak"), `${streak}`], [say("Best streak"), `${bestStreak}`]]), ...section(say("By level"), levels.map(({ level, played: played2, won: won2, best }) => [levelNames()[level], best ? say("{won} of {played}, best time {time}", { won: won2, played: played2, time: time(best) }) : say("{won} of {played}", { won: won2, played: played2 })])), ...played ? pastGames(recent, page, played) : [], ...themes ? section(say("Puzzles"), [[say("Your level"), `${puzzles?.level}`], ...themes]) : [], h("p", {}, say("* With a hint or an undo. Only a game played by hand sets a best time.")), h("p", {}, journal ? say("These are kept in {file}.", { file: journal }) : say("This board keeps no journal.")));
  }
  return { element, update: fetching(view, "results", ({ round, status, lesson }) => `${round} ${status} ${lesson?.state} ${skip}`, show2, () => ({ skip })) };
}
var switchTexts = () => [["four_colors", say("Four-colour suits"), say("Diamonds turn orange and clubs blue, so red and black suits stay warm and cool.")], ["one_click", say("One-click moves"), say("A click sends a card home if that is safe, or else onto a card, an empty column or a cell.")], ["show_clock", say("Show the clock"), say("A time limit's countdown always shows.")], ["show_move_count", say("Show the move count"), ""]];
function createSettings(view) {
  const theme = select({ auto: sayAs("theme", "Auto"), light: sayAs("theme", "Light"), dark: sayAs("theme", "Dark"), classic: sayAs("theme", "Classic") });
  theme.addEventListener("change", () => view.setOption("theme", theme.value));
  const switches = switchTexts().map(([name, text, note]) => {
    const control = toggle(text, (on) => view.setOption(name, on));
    return { name, control, row: h("div", { class: "fc-setting" }, control, h("p", {}, note)) };
  });
  return { element: h("div", {}, field(say("Theme"), theme), ...switches.map(({ row }) => row)), update({ options }) {
    if (!view.link.isIdle) return;
    if (theme.value !== options.theme) theme.value = options.theme;
    for (const { name, control } of switches) setOn(control, options[name]);
  } };
}
var PANELS = { Analyze: { title: () => say("Analyze"), create: createAnalysis }, Review: { title: () => say("Review"), create: createReview }, Moves: { title: () => sayAs("panel", "Moves"), create: createMoves }, Paste: { title: () => say("Paste"), create: createPaste }, Results: { title: () => say("Results"), create: createResults }, Settings: { title: () => say("Settings"), create: createSettings }, Help: { title: () => say("Help"), create: createHelp } };
var SHOW_CARDS = ["Analyze", "Review", "Moves"];
var panelTitle = (name) => PANELS[name].title();
var Panels = class {
  current = null;
  #panel = null;
  #heading = h("div", { role: "heading", "aria-level": 2 });
  #body = h("div", { class: "fc-panel-body", tabindex: 0, role: "group" });
  #view;
  constructor(view) {
    this.#view = view;
    const close = button("×", () => this.open(null), { "aria-label": say("Close") });
    const head = h("div", { class: "fc-panel-head" }, this.#heading, view.line.keeper, close);
    this.element = h("div", { class: "fc-panel" }, head, this.#body);
  }
  get #isAboutCards() {
    return SHOW_CARDS.includes(this.current ?? "");
  }
  get panel() {
    return this.#panel;
  }
  open(name) {
    const view = this.#view;
    this.#panel?.close?.();
    if (view.playback.preview) view.playback.showGame();
    this.current = name;
    this.#panel = name ? PANELS[name].create(view) : null;
    this.#body.replaceChildren(this.#panel?.element ?? "");
    const title = name ? panelTitle(name) : "";
    this.#body.setAttribute("aria-label", title);
    setText(this.#heading, title);
    view.redraw();
    if (name) view.reveal();
  }
  update(snapshot) {
    const areCardsHidden = snapshot.menu || snapshot.status === "paused";
    if (areCardsHidden && this.#isAboutCards) this.open(null);
    this.element.hidden = !this.#panel;
    const side = this.#panel ? this.#isAboutCards ? "panel" : "page" : null;
    const isLesson = snapshot.lesson && !snapshot.menu;
    setAttribute(this.#view.root, "data-side", side ?? (isLesson ? "lesson" : null));
    this.#panel?.update(snapshot);
  }
};
var Dropdown = class {
  #list;
  constructor(name, title, items, signal) {
    this.button = button(name, () => this.#setOpen(!this.isOpen), { title });
    this.#list = h("div", { class: "fc-list", role: "group", "aria-label": name }, ...items);
    this.element = h("div", { class: "fc-dropdown" }, this.button, this.#list);
    this.#setOpen(false);
    this.#list.addEventListener("click", ({ target }) => {
      if (target.closest("button")) this.close();
    });
    for (const type of ["pointerdown", "focusin"]) {
      const closeIfOutside = (event) => {
        const isAround = type === "focusin" && event.composedPath()[0] === this.#board;
        if (!isAround && !event.composedPath().includes(this.element)) this.#setOpen(false);
      };
      addEventListener(type, closeIfOutside, { signal, capture: true });
    }
  }
  get isOpen() {
    return !this.#list.hidden;
  }
  close() {
    if (!this.isOpen) return false;
    if (this.#list.matches(":focus-within")) this.button.focus({ preventScroll: true });
    this.#setOpen(false);
    return true;
  }
  step(by) {
    const items = [...this.#list.querySelectorAll("button")].filter((item2) => !item2.disabled);
    const index = items.findIndex((item2) => item2.matches(":focus"));
    items.at(index < 0 ? Math.min(by, 0) : (index + by) % items.length)?.focus();
  }
  get #board() {
    return this.element.closest("[tabindex]");
  }
  #setOpen(isOpen) {
    if (this.#list.hidden === !isOpen) return;
    this.#list.hidden = !isOpen;
    this.button.setAttribute("aria-expanded", `${isOpen}`);
  }
};
function item(name, use, action) {
  const element = button(name, action, { "aria-label": name, "aria-description": use });
  element.append(h("small", {}, use));
  return element;
}
function createTools(view) {
  const { fullScreen, panels, signal } = view;
  const opener = (name, use) => item(panelTitle(name), use, () => panels.open(name));
  const aid = (name, use, option) => item(name, use, () => view.setOption(option, !view.snapshot.options[option]));
  const nudge = item(say("Nudge"), say("What should I aim for?"), () => view.askForNudge());
  const analyze = opener("Analyze", say("What if I play this?"));
  const review = opener("Review", say("Why did I lose? What was better?"));
  const why = () => view.notice.say(view.snapshot.runLimit.why);
  const atOnce = item(say("At once"), say("How many cards can I move?"), why);
  const outlook = aid(say("Outlook"), say("Can I still win?"), "show_outlook");
  const targets = aid(say("Targets"), say("Where can this card go?"), "show_targets");
  const coach = new Dropdown(say("Coach"), say("What to aim for, what if, and why did I lose?"), [nudge, analyze, review, atOnce, outlook, targets, view.offers.others], signal);
  const more = new Dropdown(say("More"), say("Paste, results, settings and help"), [opener("Paste", say("Load a board or a solution")), opener("Results", say("Wins, streaks and best times")), opener("Settings", say("Theme, one-click moves and clock")), opener("Help", say("Rules, moving cards and keys"))], signal);
  const moves = button(panelTitle("Moves"), () => panels.open(panels.current === "Moves" ? null : "Moves"), { title: say("Step through the game, or copy it") });
  const enlarge = button("", () => fullScreen.isOn ? fullScreen.leave() : fullScreen.enter());
  const runLimit = h("span", { class: "fc-run-limit" });
  return { element: h("div", { class: "fc-tools", role: "group", "aria-label": say("Aids") }, coach.element, moves, runLimit, more.element, enlarge), lastControl: enlarge, openList: () => [coach, more].find((list) => list.isOpen), update({ menu, options, status, runLimit: { cards, why: why2 } }) {
    const isLost = view.link.health === "lost";
    coach.element.hidden = Boolean(menu);
    moves.hidden = Boolean(menu) || !view.line.element.hidden;
    more.element.hidden = !view.line.element.hidden;
    setAttribute(moves, "aria-expanded", `${panels.current === "Moves"}`);
    setAttribute(outlook, "aria-pressed", `${options.show_outlook}`);
    setAttribute(targets, "aria-pressed", `${options.show_targets}`);
    for (const each of [coach.button, more.button]) each.disabled = isLost;
    for (const each of [analyze, review, moves]) each.disabled = isLost || status === "paused";
    for (const each of [nudge, atOnce]) each.disabled = status !== "playing";
    setText(enlarge, fullScreen.isOn ? say("Leave full screen") : say("Full screen"));
    const isInPlay = status === "playing" && !menu && !view.playback.preview;
    setText(runLimit, isInPlay ? say("{count} at once", { count: cards }) : "");
    setAttribute(runLimit, "title", isInPlay ? why2 : null);
  } };
}
function createLesson(view) {
  const title = h("div", { role: "heading", "aria-level": 2 });
  const [place, text, verdict] = [h("small"), h("p"), h("p", { class: "fc-judgement" })];
  const primary = { class: "fc-primary" };
  const step = () => view.snapshot.lesson?.step ?? 1;
  const next = button("Next step", () => view.act("next_step", { step: step() }), primary);
  const onward = button("Next lesson", () => view.act("start_lesson", { name: view.snapshot.lesson?.next }), primary);
  const practise = button("Puzzles on this idea", () => view.act("lesson_puzzles"));
  const retry = button("Try again", () => view.act("restart"));
  const back = button("Previous step", () => view.act("go_to_step", { step: step() - 1 }));
  const skip = button("Skip step", () => view.act("skip_step", { step: step() }));
  const leave = button("Leave lesson", () => view.act("leave_lesson"));
  const words = h("div", { "aria-live": "polite", tabindex: 0 }, place, text, verdict);
  let shown = "";
  const element = h("div", { class: "fc-lesson", role: "group", "aria-label": "Lesson" }, title, words, h("div", { class: "fc-row" }, next, onward, practise, retry), h("div", { class: "fc-row fc-minor" }, back, skip, leave));
  return { element, update({ lesson, menu, canUndo }) {
    element.hidden = !lesson || Boolean(menu);
    if (!lesson) return;
    const { step: step2, steps, state, passed, maxMoves, isTrainer } = lesson;
    const noun = isTrainer ? "puzzle" : "step";
    const limit = maxMoves ? ` · in ${counted(maxMoves, "move")}` : "";
    const isAtTheEnd = passed && step2 === steps && !isTrainer;
    const closing = isAtTheEnd && state !== "failed" ? ending(lesson.left) : "";
    setText(title, lesson.title);
    setText(place, (isTrainer ? `Puzzle ${step2}` : `Step ${step2} of ${steps}`) + limit);
    setText(text, lesson.text);
    setText(verdict, [lesson.verdict, closing].filter(Boolean).join(" "));
    setAttribute(element, "data-state", state);
    setText(next, `Next ${noun}`);
    setText(back, `Previous ${noun}`);
    setText(skip, `Skip ${noun}`);
    setText(leave, isTrainer ? "Leave puzzles" : "Leave lesson");
    next.hidden = !passed || isAtTheEnd;
    onward.hidden = !(isAtTheEnd && lesson.next);
    practise.hidden = !(isAtTheEnd && lesson.hasPuzzles);
    back.hidden = step2 === 1;
    skip.hidden = passed;
    retry.disabled = !canUndo;
    retry.classList.toggle("fc-primary", state === "failed");
    if (words.textContent === shown) return;
    shown = words.textContent;
    words.scrollTop = verdict.textContent ? verdict.offsetTop - place.offsetTop : 0;
  } };
}
var ending = (left) => left ? `That was the last step, with ${counted(left, "step")} still to do.` : "Lesson complete.";
var MARGIN = 4;
var BARS = 200;
var IN_A_FRAME = { least: 620, most: 780 };
var SHORT = { height: 480, width: 560, least: 300 };
var ARRIVAL_MS = 1500;
var NARROW = 700;
function ancestors(element) {
  const found = [];
  for (let node = element.parentNode; node; ) {
    if (node instanceof Element) found.push(node);
    node = node instanceof ShadowRoot ? node.host : node.parentNode;
  }
  return found;
}
var isInFrame = () => window !== window.top;
var browserHeight = () => Math.min(outerHeight || Infinity, screen.availHeight);
var Room = class {
  #given = null;
  #scroller;
  #nextFrame = 0;
  #arrivesBy = performance.now() + ARRIVAL_MS;
  #observer = new ResizeObserver(() => this.#measureSoon());
  #root;
  constructor(root, signal) {
    this.#root = root;
    this.#observer.observe(root);
    addEventListener("resize", () => this.#measureSoon(), { signal });
    signal.addEventListener("abort", () => {
      this.#observer.disconnect();
      cancelAnimationFrame(this.#nextFrame);
    });
  }
  give(height) {
    this.#given = height;
    this.#measure();
  }
  reveal() {
    this.#root.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  }
  #measureSoon() {
    cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = requestAnimationFrame(() => this.#measure());
  }
  #measure() {
    const root = this.#root;
    if (!root.offsetWidth) return;
    const isFull = root.classList.contains("fc-full");
    const height = isFull ? root.clientHeight : this.#given ?? this.#visibleHeight();
    const isShort = height < SHORT.height && root.offsetWidth > SHORT.width;
    root.classList.toggle("fc-short", isShort);
    root.classList.toggle("fc-toolbar-left", isShort || !isFull && root.offsetWidth <= NARROW);
    root.classList.toggle("fc-tall", this.#given !== null);
    root.style.setProperty("--room", `${Math.max(height, isShort ? SHORT.least : SHORT.height)}px`);
    if (performance.now() < this.#arrivesBy) this.#revealIfBegun();
    this.#arrivesBy = 0;
  }
  #revealIfBegun() {
    const { top } = this.#root.getBoundingClientRect();
    const edges = this.#scroller?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
    const canTell = this.#scroller || !isInFrame();
    if (canTell && navigator.userActivation?.hasBeenActive && edges.top < top && top < edges.bottom) {
      this.reveal();
    }
  }
  #visibleHeight() {
    const { body, documentElement } = this.#root.ownerDocument;
    const scrollers = ancestors(this.#root).filter((each) => !each.contains(body) && (each === this.#root.parentElement || /auto|scroll/.test(getComputedStyle(each).overflowY)));
    const huge = 20 * screen.height;
    this.#root.style.paddingBottom = `${huge}px`;
    const heights = scrollers.map((each) => each.clientHeight);
    this.#root.style.paddingBottom = "";
    const least = Math.min(...heights, huge);
    this.#follow(scrollers[heights.indexOf(least)]);
    if (least === huge && isInFrame()) {
      return Math.min(Math.max(browserHeight() - BARS, IN_A_FRAME.least), IN_A_FRAME.most);
    }
    return Math.min(least, innerHeight, documentElement.clientHeight) - MARGIN;
  }
  #follow(scroller) {
    if (scroller === this.#scroller) return;
    if (this.#scroller) this.#observer.unobserve(this.#scroller);
    if (scroller) this.#observer.observe(scroller);
    this.#scroller = scroller;
  }
};
var BARS2 = 140;
var keyboardLock = () => navigator.keyboard;
var FullScreen = class {
  isOn = false;
  #isEntering = false;
  #restore = () => {
  };
  #view;
  constructor(view) {
    this.#view = view;
    const { root, signal } = view;
    root.addEventListener("fullscreenchange", () => this.#isNative || this.#end(), { signal });
    root.addEventListener("keydown", (event) => this.#keepTabInside(event), { signal });
    signal.addEventListener("abort", () => this.#end());
  }
  async enter() {
    const { root, room } = this.#view;
    const holder = root.parentElement;
    if (this.#isEntering) return;
    this.#isEntering = true;
    this.#restore = this.#remember(holder);
    holder.style.minHeight = `${root.offsetHeight}px`;
    const fills = await this.#fillScreen() || this.#fillWindow(holder);
    [this.isOn, this.#isEntering] = [true, false];
    root.classList.toggle("fc-full", fills);
    room.give(fills ? null : browserHeight() - BARS2);
    this.#view.reveal();
  }
  leave() {
    if (this.#isNative) document.exitFullscreen();
    else this.#end();
  }
  async #fillScreen() {
    try {
      await this.#view.root.requestFullscreen();
    } catch {
      return false;
    }
    keyboardLock()?.lock(["Escape"]).catch(() => {
    });
    return true;
  }
  #fillWindow(holder) {
    const { root } = this.#view;
    if (isInFrame()) {
      if (innerHeight > screen.height) return false;
      holder.style.minHeight = `${Math.max(browserHeight() - BARS2, root.offsetHeight)}px`;
      holder.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
    root.popover = "manual";
    root.showPopover();
    return true;
  }
  #keepTabInside(event) {
    const { root, tools } = this.#view;
    const ends = [root, tools.lastControl];
    const [from, to] = event.shiftKey ? ends : ends.reverse();
    if (!(this.isOn && event.key === "Tab" && event.target === from)) return;
    event.preventDefault();
    to.focus({ preventScroll: true });
  }
  get #isNative() {
    return this.#view.root.matches(":fullscreen");
  }
  #end() {
    if (!this.isOn) return;
    const { root, room } = this.#view;
    this.isOn = false;
    keyboardLock()?.unlock();
    root.popover = null;
    root.classList.remove("fc-full");
    room.give(null);
    this.#restore();
    this.#view.redraw();
  }
  #remember(holder) {
    const { focused } = this.#view;
    const { minHeight } = holder.style;
    const scrolled = ancestors(holder).map((element) => ({ element, top: element.scrollTop }));
    const scrollBack = () => {
      for (const { element, top } of scrolled) element.scrollTo({ top, behavior: "instant" });
    };
    return () => {
      holder.style.minHeight = minHeight;
      this.#view.focus();
      focused?.focus({ preventScroll: true });
      scrollBack();
      requestAnimationFrame(() => requestAnimationFrame(scrollBack));
    };
  }
};
var NOTHING = { content: { data: { method: "nothing" } } };
async function restoreHearing(model) {
  const own = await jupyterModel(model);
  if (!own?.comm || await hears(own)) return true;
  try {
    const jupyterClass = Object.getPrototypeOf(Object.getPrototypeOf(own));
    const handle = jupyterClass._handle_comm_msg.bind(own);
    own.comm.on_msg(handle);
    own._handle_comm_msg = handle;
  } catch {
    return false;
  }
  return hears(own);
}
async function jupyterModel(model) {
  try {
    return await model.widget_manager.get_model(model.get("_snapshot").model);
  } catch {
    return void 0;
  }
}
async function hears(own) {
  try {
    await own._handle_comm_msg?.(NOTHING);
    return true;
  } catch {
    return false;
  }
}
var PATIENCE_MS = 1e3;
var CONTINUE_MS = 40;
var Link = class {
  health = "well";
  isDeaf = false;
  #name = Math.random().toString(36).slice(2, 12);
  #sent = 0;
  #handled = 0;
  #questions = /* @__PURE__ */ new Map();
  #early = [];
  #patience = 0;
  #receivedAt = performance.now();
  #nextContinue = 0;
  #continuedAfter = null;
  #model;
  #listener;
  constructor(model, listener, signal) {
    this.#model = model;
    this.#listener = listener;
    this.snapshot = model.get("_snapshot");
    const events = Object.entries({ "change:_snapshot": () => this.#takeSnapshot(), "msg:custom": (answer) => this.#takeAnswer(answer), comm_live_update: () => this.send("ping") });
    for (const [event, handler] of events) model.on(event, handler);
    restoreHearing(model).then((hears2) => {
      this.isDeaf = !hears2;
      if (this.isDeaf) this.#giveUp();
    });
    const keepClock = () => this.snapshot.clock.running && this.send("keep_clock");
    document.addEventListener("visibilitychange", () => document.hidden && keepClock(), { signal });
    signal.addEventListener("abort", () => {
      for (const [event, handler] of events) model.off(event, handler);
      keepClock();
      clearTimeout(this.#patience);
      clearTimeout(this.#nextContinue);
    });
  }
  get elapsed() {
    const { elapsed, running } = this.snapshot.clock;
    return elapsed + (running ? (performance.now() - this.#receivedAt) / 1e3 : 0);
  }
  get isIdle() {
    return this.#handled === this.#sent;
  }
  hasHandled(id) {
    return id <= this.#handled;
  }
  send(type, details = {}) {
    const id = this.#sent + 1;
    if (!this.#post({ ...details, type, id, seen: this.snapshot.version })) return 0;
    const wasIdle = this.isIdle;
    this.#sent = id;
    if (wasIdle) this.#watchForSilence();
    return id;
  }
  ask(type, details = {}, onNews = void 0) {
    return new Promise((resolve) => {
      const id = this.send(type, { ...details, reply: true });
      if (id) this.#questions.set(id, { resolve, onNews });
      else resolve(null);
    });
  }
  #post(message) {
    if (this.isDeaf) return false;
    const entries = Object.entries(message).filter(([, value]) => (value ?? null) !== null);
    try {
      this.#model.send({ ...Object.fromEntries(entries), view: this.#name });
      return true;
    } catch {
      this.#giveUp();
      return false;
    }
  }
  #continue() {
    clearTimeout(this.#nextContinue);
    if (this.#continuedAfter !== null) return;
    this.#continuedAfter = this.#sent;
    this.#post({ type: "continue" });
  }
  #continueSoon() {
    clearTimeout(this.#nextContinue);
    this.#nextContinue = setTimeout(() => this.#continue(), CONTINUE_MS);
  }
  #takeSnapshot() {
    const [previous, next] = [this.snapshot, this.#model.get("_snapshot")];
    if (!(next.serial > previous.serial)) return;
    const handled = Math.max(next.handled[this.#name] ?? 0, this.#handled);
    const own = handled > this.#handled;
    this.snapshot = next;
    this.#receivedAt = performance.now();
    this.#handled = handled;
    if (handled > (this.#continuedAfter ?? handled)) this.#continuedAfter = null;
    if (next.unfinished) this.#continueSoon();
    if (own || this.#sent <= 1 || this.isIdle) {
      this.health = "well";
      this.#watchForSilence();
    }
    this.#listener.onSnapshot(previous, own);
    for (const answer of this.#early.splice(0)) this.#takeAnswer(answer);
  }
  #takeAnswer(answer) {
    if (answer.view !== this.#name) return;
    if ((answer.after ?? 0) > this.snapshot.serial) this.#early.push(answer);
    else if (answer.id === void 0) {
      this.#continuedAfter = null;
      if (answer.unfinished) this.#continue();
      else if (this.snapshot.unfinished && this.snapshot.serial > (answer.after ?? 0)) {
        this.#continueSoon();
      }
    } else if (answer.news) this.#questions.get(answer.id)?.onNews?.(answer.news);
    else {
      const question = this.#questions.get(answer.id);
      this.#questions.delete(answer.id);
      if (answer.error) this.#listener.onRefusal(answer.error, answer.reason ?? null);
      question?.resolve(answer.data ?? null);
    }
  }
  #watchForSilence() {
    clearTimeout(this.#patience);
    if (this.isIdle) return;
    this.#patience = setTimeout(() => {
      this.health = "waiting";
      this.#listener.onHealth();
    }, PATIENCE_MS);
  }
  #giveUp() {
    clearTimeout(this.#patience);
    this.#handled = this.#sent;
    for (const { resolve } of this.#questions.values()) resolve(null);
    this.#questions.clear();
    this.#continuedAfter = null;
    this.health = "lost";
    this.#listener.onHealth();
  }
};
var DARK = { "data-jp-theme-light": ["false"], "data-theme": ["dark"], "data-vscode-theme-kind": ["vscode-dark", "vscode-high-contrast"], theme: ["dark"] };
function hostTheme({ body, documentElement }) {
  const isDark = Object.entries(DARK).some(([name, values]) => values.includes(body.getAttribute(name) ?? documentElement.getAttribute(name) ?? ""));
  return isDark ? "dark" : "light";
}
function watchHostTheme({ body, documentElement }, changed, signal) {
  const observer = new MutationObserver(changed);
  for (const element of [body, documentElement]) {
    observer.observe(element, { attributeFilter: Object.keys(DARK) });
  }
  signal.addEventListener("abort", () => observer.disconnect());
}
var DOUBLE_CLICK_MS = 400;
var SLIP = { mouse: 10, finger: 24 };
function isSecondHalf(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const slip = second.pointerType === "touch" ? SLIP.finger : SLIP.mouse;
  return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && apart < slip;
}
function guardSecondClicks(root, signal) {
  let first = null;
  let press = null;
  let [isOnAnother, isStray] = [false, false];
  const options = { signal, capture: true };
  function down(event) {
    const pressed = pressedBy(event);
    press = { pressed, isHere: event.composedPath().includes(root) };
    const before = first?.pressed;
    isOnAnother = Boolean(before) && !(before?.element === pressed.element && before.name === pressed.name);
    const isTimed = event.pointerType === "touch" || pressed.element.matches(".fc-table");
    isStray = isOnAnother && isTimed && first !== null && isSecondHalf(first.release, event);
    if (isStray) event.stopPropagation();
  }
  function up(release) {
    if (!isStray) first = press?.isHere ? { release, pressed: press.pressed } : null;
  }
  function swallowIfStray(event) {
    isStray ||= isOnAnother && event.detail > 1;
    if (!(isStray && event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("pointerdown", down, options);
  addEventListener("pointerup", up, options);
  for (const type of ["mousedown", "click", "dblclick"]) {
    addEventListener(type, swallowIfStray, options);
  }
}
function pressedBy(event) {
  const target = event.composedPath()[0];
  const element = target.closest("button, label, .fc-table") ?? target;
  return { element, name: element.matches("button") ? element.textContent : "" };
}
var OTHER_ALPHABET = /[^\p{ASCII}\p{Script=Latin}]/u;
var EDITING = /^([acvxyz]|Arrow.*|Home|End|Backspace|Delete|Insert)$/;
function keyOf({ key, code, shiftKey }) {
  const [, kind, sign] = code.match(/^(Key|Digit)(.)$/) ?? [];
  if (kind === "Digit" && !shiftKey && !/^\d$/.test(key)) return sign;
  if (kind === "Key" && OTHER_ALPHABET.test(key)) return sign.toLowerCase();
  if (key === "؟") return "?";
  return key.length === 1 ? key.toLowerCase() : key;
}
var isInField = (event) => event.composedPath()[0].matches("input:not([type=range], [type=checkbox]), textarea, select");
function isHostsChord(event) {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const key = keyOf(event);
  if (isInField(event)) return (ctrlKey || metaKey) && !altKey && !EDITING.test(key) && key !== "Enter";
  if (event.getModifierState("AltGraph")) return false;
  if (ctrlKey || metaKey) return !["z", "y", "c"].includes(key);
  return altKey || shiftKey && key === "Enter";
}
function isClipboardKey(event) {
  const key = keyOf(event);
  if (key === "Insert") return isInField(event) && event.shiftKey;
  const keys2 = isInField(event) ? ["a", "c", "v", "x"] : ["c"];
  return (event.ctrlKey || event.metaKey) && keys2.includes(key);
}
function keepKeysFromHost(root, signal) {
  const keep = (isKept) => root.toggleAttribute("data-lm-suppress-shortcuts", isKept);
  keep(true);
  addEventListener("keydown", (event) => keep(!(event.composedPath().includes(root) && isHostsChord(event))), { signal, capture: true });
}
var DOWNWARDS = { ArrowUp: -1, ArrowDown: 1 };
var ONWARDS = { ArrowLeft: -1, ArrowRight: 1 };
var RUN_ON_MS = 500;
var Keyboard = class {
  cursor = { pile: COLUMNS[0], count: 1 };
  isCursorShown = false;
  #isTyping = false;
  #typed = null;
  #awaitsCount = null;
  #last = { target: null, time: 0 };
  #view;
  constructor(view) {
    this.#view = view;
    const options = { signal: view.signal };
    view.root.addEventListener("keydown", (event) => this.#keyDown(event), options);
    keepKeysFromHost(view.root, view.signal);
  }
  rest() {
    this.isCursorShown = false;
    this.#isTyping = false;
    this.#typed = null;
  }
  get cursorElement() {
    const { table } = this.#view;
    const card = table.piles[this.cursor.pile]?.slice(-this.cursor.count)[0];
    return table.cards.get(card) ?? table.slots.get(this.cursor.pile);
  }
  #keyDown(event) {
    const target = event.target;
    const isOnTable = target === this.#view.root;
    const key = keyOf(event);
    if (isHostsChord(event) || isClipboardKey(event)) return;
    event.stopPropagation();
    const list = this.#view.tools.openList();
    let used = true;
    if (key === "Escape") {
      if (!event.repeat) this.#escape();
    } else if (list && key in DOWNWARDS) list.step(DOWNWARDS[key]);
    else if (this.#isRunOn(event, key)) used = true;
    else if (isInField(event) || this.#view.snapshot.menu || event.altKey) used = false;
    else if (event.ctrlKey || event.metaKey) used = this.#shortcut(key, event.shiftKey);
    else used = this.#countKey(key) || this.#command(key) || this.#pileKey(key) || this.#findKey(key) || this.#previewKey(key) || isOnTable && this.#cursorKey(key);
    if (used) event.preventDefault();
    if (used && key.length === 1) list?.close();
    if (!event.repeat) this.#last = { target, time: event.timeStamp };
  }
  #isRunOn({ target, repeat, timeStamp }, key) {
    if (!(target instanceof HTMLButtonElement) || target === this.#last.target) return false;
    if (repeat) return key === "Enter" || key === " ";
    return key === " " && this.#typed !== null && timeStamp - this.#last.time < RUN_ON_MS;
  }
  #escape() {
    const view = this.#view;
    this.#typed = null;
    if (view.pointer.cancel() || view.tools.openList()?.close()) return;
    if (view.selection.pick) view.selection.take(null);
    else if (view.watch.isRunning) view.watch.stop();
    else if (view.playback.preview) view.playback.showGame();
    else if (view.panels.current) view.panels.open(null);
    else if (view.menu.goBack()) return;
    else if (view.snapshot.status === "paused" && !view.snapshot.menu) view.act("pause", { paused: false });
    else if (view.notice.dismiss()) view.focus();
    else if (view.fullScreen.isOn) view.fullScreen.leave();
  }
  #shortcut(key, shifted) {
    if (key !== "z" && key !== "y") return false;
    return this.#command(key === "z" && !shifted ? "u" : "r");
  }
  #command(key) {
    const view = this.#view;
    const type = { u: "undo", r: "redo", p: "pause", "?": "hint" }[key];
    if (!type) return false;
    view.pointer.cancel();
    view.selection.take(null);
    this.#typed = null;
    if (type === "hint") view.askForHint();
    else view.act(type);
    return true;
  }
  #countKey(key) {
    const { selection } = this.#view;
    const { pick } = selection;
    const subject = pick ? "pile" in pick ? pick : null : this.#typed;
    if (!subject) return false;
    const isCount = this.#awaitsCount === subject && /^[1-9a-d]$/.test(key);
    const count = Number.parseInt(key, 16);
    if (isCount && "pile" in subject) selection.take({ pile: subject.pile, count });
    else if (isCount) this.#view.act("amend", { ...subject, count }, { words: `v${key}` });
    this.#awaitsCount = key === "v" ? subject : null;
    return isCount || key === "v";
  }
  #pileKey(key) {
    const view = this.#view;
    const { selection } = view;
    const pile = selection.pick && "pile" in selection.pick ? selection.pick.pile : selection.held.pile;
    const awaitsSuit = pile === "h";
    if (![...COLUMNS, ...CELLS, "h"].includes(key) && !(awaitsSuit && key === "s")) return false;
    view.pointer.cancel();
    this.#typed = null;
    if (!view.beginInput("keys")) return true;
    if (awaitsSuit && FOUNDATIONS.includes(`h${key}`)) selection.take({ pile: `h${key}` });
    else if (key !== "h" && !(key in view.table.piles)) {
      selection.take(null);
      view.notice.say(say("This game has no cell {letter}.", { letter: key }), "refusal");
    } else if (!selection.pick || awaitsSuit) selection.take({ pile: key });
    else if (key === pile[0]) selection.take(null);
    else {
      selection.placeOn(key);
      this.#typed = { source: pile, to: key };
      this.#isTyping = true;
      this.isCursorShown = false;
    }
    const picked = selection.held.pile;
    if (picked in view.table.piles) view.announce(describePile(view.table.piles, picked));
    else if (selection.pick && key === "h") view.announce(say("Foundations. Now a suit: c, d, h or s."));
    return true;
  }
  #findKey(key) {
    const view = this.#view;
    if (key !== "/") return false;
    if (!view.beginInput("keys")) return true;
    const { pile, cards } = view.selection.held;
    const { card, slot } = this.cursorElement?.dataset ?? {};
    if (!pile) this.isCursorShown = true;
    const place = pile ? cards[0] ?? pile : card ?? slot ?? "";
    if (view.table.cards.has(place) || FOUNDATIONS.includes(place)) view.find(place);
    else view.notice.say(say("First pick a card, or move the cursor onto one."));
    return true;
  }
  #previewKey(key) {
    const { line } = this.#view;
    if (!(line.isShown && key in ONWARDS)) return false;
    line.step(ONWARDS[key]);
    return true;
  }
  #cursorKey(key) {
    const view = this.#view;
    const isPress = key === "Enter" || key === " ";
    if (!isPress && !key.startsWith("Arrow")) return false;
    if (isPress && this.#isTyping) return true;
    this.#isTyping = false;
    this.#typed = null;
    view.pointer.cancel();
    if (!view.beginInput("keys")) return true;
    if (!(this.cursor.pile in view.table.piles)) this.cursor = { pile: COLUMNS[0], count: 1 };
    this.isCursorShown = true;
    if (isPress) this.#press();
    else this.#steer(key);
    view.redraw();
    return true;
  }
  #press() {
    const { selection, table } = this.#view;
    const { pile, count } = this.cursor;
    const held = selection.held;
    if (!selection.pick) {
      selection.take(table.piles[pile].length ? { pile, count } : null);
      const cards = cardNames(selection.held.cards);
      this.#view.announce(cards ? say("Picked up: {cards}.", { cards }) : say("Picked up: nothing."));
      return;
    }
    if ("pile" in selection.pick && selection.pick.count === 1 && table.piles[pile].length) {
      selection.pick = { pile: held.pile };
    }
    if (pile[0] !== held.pile[0]) selection.placeOn(pile);
    else if (held.cards.length === 1) selection.sendOff(held.cards[0]);
    else selection.take(null);
    this.cursor.count = 1;
  }
  #steer(key) {
    const { table, selection } = this.#view;
    const { pile, count } = this.cursor;
    const topRow = [...CELLS.filter((cell) => cell in table.piles), ...FOUNDATIONS];
    const isColumn = COLUMNS.includes(pile);
    const [row, otherRow] = isColumn ? [COLUMNS, topRow] : [topRow, COLUMNS];
    const sideways = { ArrowLeft: row.length - 1, ArrowRight: 1 }[key];
    const movable = table.piles[pile].findIndex((card) => selection.legalTargets(card).length > 0);
    const reach = isColumn && movable >= 0 && !selection.pick ? table.piles[pile].length - movable : 1;
    const within = count + (key === "ArrowUp" ? 1 : -1);
    if (sideways) this.cursor = { pile: row[(row.indexOf(pile) + sideways) % row.length], count: 1 };
    else if (within >= 1 && within <= reach) this.cursor.count = within;
    else if (isColumn === (key === "ArrowUp")) {
      const { slots } = table.geometry;
      const distance = (other) => Math.abs(slots[other].x - slots[pile].x);
      this.cursor = { pile: otherRow.toSorted((a, b) => distance(a) - distance(b))[0], count: 1 };
    }
    const reached = table.piles[this.cursor.pile].slice(-this.cursor.count);
    this.#view.announce(this.cursor.count > 1 ? cardNames(reached) : describePile(table.piles, this.cursor.pile));
  }
};
var ASPECT = 1.4;
var MARGIN2 = 8;
var ROW_GAP = 20;
var INDEX = 0.3;
var USUAL_COLUMN = 12;
var UPRIGHT = { column: 8, aspect: 2.6, shown: 0.8 };
var SMALL_CARD = 54;
var LARGE_INDEX = { pixels: 20, scale: 1.65, column: 9 };
var Geometry = class {
  slots = {};
  #reach;
  #fan;
  constructor(width, height, piles) {
    const cells = CELLS.filter((cell) => cell in piles);
    const longest = Math.max(...COLUMNS.map((column) => piles[column].length));
    const across = Math.max(COLUMNS.length, cells.length + FOUNDATIONS.length);
    const spacing = width < 560 ? 0.06 : 0.14;
    const forCards = height - 2 * MARGIN2 - ROW_GAP;
    const fitting = (count) => forCards / (2 * ASPECT + (count - 1) * INDEX);
    const usual = Math.min(width / (across * (1 + spacing) + 2 * spacing), fitting(USUAL_COLUMN));
    const card = Math.max(Math.floor(Math.min(usual, fitting(longest))), 1);
    this.width = width;
    this.height = height;
    this.margin = MARGIN2;
    this.cardWidth = card;
    const isUpright = height > width;
    const filling = forCards / (2 + (UPRIGHT.column - 1) * UPRIGHT.shown);
    const isSmall = card < SMALL_CARD;
    const tallest = card * (isUpright && isSmall ? UPRIGHT.aspect : ASPECT);
    this.cardHeight = Math.floor(Math.max(Math.min(filling, tallest), card * ASPECT));
    this.isSmall = isSmall;
    this.#reach = forCards - 2 * this.cardHeight;
    const strip = this.#reach / (Math.max(longest, LARGE_INDEX.column) - 1);
    const larger = Math.min(LARGE_INDEX.pixels, strip) / (card * INDEX);
    this.indexScale = this.isSmall ? Math.max(Math.min(larger, LARGE_INDEX.scale), 1) : 1;
    const roomy = isUpright ? Math.min(this.#reach / (UPRIGHT.column - 1), this.cardHeight * UPRIGHT.shown) : Math.min(this.#reach / (USUAL_COLUMN - 1), card * (isSmall ? 0.76 : 0.42));
    this.#fan = Math.max(roomy, 1.15 * INDEX * card * this.indexScale);
    const span = Math.min(width - 2 * usual * spacing, across * usual * 1.3);
    const left = (width - span) / 2;
    const pitch = usual * (1 + spacing * 0.7);
    cells.forEach((cell, i) => {
      this.slots[cell] = { x: left + i * pitch, y: MARGIN2 };
    });
    FOUNDATIONS.forEach((pile, i) => {
      this.slots[pile] = { x: left + span - usual - (3 - i) * pitch, y: MARGIN2 };
    });
    const columnsTop = MARGIN2 + this.cardHeight + ROW_GAP;
    COLUMNS.forEach((column, i) => {
      this.slots[column] = { x: left + i * (span - usual) / 7, y: columnsTop };
    });
  }
  place(pile, index, length) {
    const { x, y } = this.slots[pile];
    const fan = Math.min(this.#fan, this.#reach / (length - 1 || 1));
    return { x: Math.round(x), y: Math.round(y + (COLUMNS.includes(pile) ? index * fan : 0)) };
  }
  hit(piles, point) {
    const slack = this.cardWidth * 0.05;
    const around = { x: point.x - slack, y: point.y };
    const [pile] = this.overlapped(around, 2 * slack, 1);
    if (!pile) return null;
    const cards = piles[pile];
    const card = cards.findLast((_, index) => {
      const { y } = this.place(pile, index, cards.length);
      return y <= point.y && point.y <= y + this.cardHeight;
    });
    return { pile, card: card ?? null };
  }
  overlapped(corner, width = this.cardWidth, height = this.cardHeight) {
    const areas = Object.entries(this.slots).map(([pile, { x, y }]) => {
      const bottom = COLUMNS.includes(pile) ? Infinity : y + this.cardHeight;
      const across = Math.min(corner.x + width, x + this.cardWidth) - Math.max(corner.x, x);
      const down = Math.min(corner.y + height, bottom) - Math.max(corner.y, y);
      return { pile, area: Math.max(across, 0) * Math.max(down, 0) };
    });
    return areas.filter(({ area }) => area > 0).sort((a, b) => b.area - a.area).map(({ pile }) => pile);
  }
};
var GLIDE_MS = 190;
var translation = ({ x, y }) => `translate(${x}px, ${y}px)`;
var Table = class {
  element = h("div", { class: "fc-table" });
  cards = /* @__PURE__ */ new Map();
  slots = /* @__PURE__ */ new Map();
  places = /* @__PURE__ */ new Map();
  onRefit = () => {
  };
  #held = [];
  #marked = /* @__PURE__ */ new Map();
  #landing = 0;
  constructor(piles, signal) {
    this.piles = piles;
    this.geometry = new Geometry(800, 560, piles);
    for (const pile of [...CELLS, ...FOUNDATIONS, ...COLUMNS]) {
      const slot = h("div", { class: "fc-slot", "data-slot": pile, role: "img" });
      if (FOUNDATIONS.includes(pile)) slot.innerHTML = emblem(pile[1].toUpperCase());
      this.slots.set(pile, slot);
    }
    for (const card of DECK) {
      const element = h("div", { class: `fc-card fc-face fc-suit-${card[1]}`, "data-card": card, role: "img" });
      element.innerHTML = face(card);
      this.cards.set(card, element);
    }
    this.element.append(...this.cards.values());
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (width && height) this.atOnce(() => this.#fit(new Geometry(width, height, this.piles)));
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(this.#landing);
    });
    this.#fit(this.geometry);
  }
  draw(piles) {
    const [before, old] = [this.piles, this.geometry];
    const next = new Geometry(old.width, old.height, piles);
    const otherCells = Object.keys(piles).length !== Object.keys(before).length;
    this.piles = piles;
    if (otherCells) this.atOnce(() => this.#fit(next));
    else if (next.cardWidth !== old.cardWidth || next.indexScale !== old.indexScale) this.#fit(next);
    else this.#place((pile) => `${piles[pile]}` !== `${before[pile]}`);
  }
  atOnce(change) {
    this.element.classList.add("fc-still");
    change();
    this.element.getBoundingClientRect();
    this.element.classList.remove("fc-still");
  }
  hold(cards) {
    this.#held = cards;
    for (const card of cards) this.cards.get(card)?.classList.add("fc-held");
  }
  release() {
    for (const card of this.#held.splice(0)) {
      this.cards.get(card)?.classList.remove("fc-held");
      this.#glide(card);
    }
  }
  mark(name, elements, value = () => "") {
    const next = elements.filter((element) => element !== void 0);
    for (const old of this.#marked.get(name) ?? []) {
      if (!next.includes(old)) old.removeAttribute(name);
    }
    for (const element of next) setAttribute(element, name, value(element));
    this.#marked.set(name, next);
  }
  markHint(move) {
    const target = move ? this.top(move.pile) : void 0;
    const cards = move?.cards.map((card) => this.cards.get(card)) ?? [];
    this.mark("data-hint", [...cards, target], (each) => each === target ? "target" : "source");
  }
  top(pile) {
    return this.cards.get(this.piles[pile]?.at(-1) ?? "") ?? this.slots.get(pile);
  }
  #fit(geometry) {
    const { style, classList } = this.element;
    this.geometry = geometry;
    style.setProperty("--card-width", `${geometry.cardWidth}px`);
    style.setProperty("--card-height", `${geometry.cardHeight}px`);
    style.setProperty("--index-scale", `${geometry.indexScale}`);
    classList.toggle("fc-small", geometry.isSmall);
    for (const [pile, slot] of this.slots) {
      if (pile in this.piles) {
        slot.style.transform = translation(geometry.place(pile, 0, 1));
        this.element.insertBefore(slot, this.cards.get(DECK[0]) ?? null);
      } else slot.remove();
    }
    this.#place(() => true);
    this.onRefit();
  }
  #place(changed) {
    for (const [pile, cards] of Object.entries(this.piles)) {
      if (!changed(pile)) continue;
      this.slots.get(pile)?.setAttribute("aria-label", describePile(this.piles, pile));
      cards.forEach((card, index) => {
        const element = this.cards.get(card);
        const arrives = element.hasAttribute("data-pile") && element.dataset.pile !== pile[0];
        setAttribute(element, "data-pile", pile[0]);
        const name = say("{card}, {pile}", { card: cardName(card), pile: pileName(pile) });
        setAttribute(element, "aria-label", name);
        element.style.setProperty("--depth", `${index + 1}`);
        element.classList.toggle("fc-buried", pile[0] === "h" && index < cards.length - 2);
        this.places.set(card, this.geometry.place(pile, index, cards.length));
        if (!this.#held.includes(card)) this.#glide(card, arrives);
      });
    }
  }
  #glide(card, aloft = true) {
    const [element, place] = [this.cards.get(card), this.places.get(card)];
    if (!element || !place) return;
    element.style.transform = translation(place);
    if (!aloft) return;
    element.classList.add("fc-aloft");
    clearTimeout(this.#landing);
    this.#landing = setTimeout(() => {
      for (const each of this.cards.values()) each.classList.remove("fc-aloft");
    }, GLIDE_MS + 30);
  }
};
var HOLD_MS = 500;
var ORIGIN = { x: 0, y: 0 };
var Pointer = class {
  #press = null;
  #lastClick = null;
  #waiting = { timer: 0, send: () => {
  } };
  #holding = 0;
  #view;
  constructor(view) {
    this.#view = view;
    const { element } = view.table;
    const options = { signal: view.signal };
    element.addEventListener("pointerdown", (event) => this.#down(event), options);
    element.addEventListener("pointermove", (event) => this.#move(event), options);
    element.addEventListener("pointerup", (event) => this.#up(event), options);
    element.addEventListener("lostpointercapture", (event) => event.pointerId === this.#press?.id && this.cancel(), options);
    element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (event.pointerType === "touch" || this.cancel()) return;
      if (view.beginInput("pointer")) this.#find(this.#hit(event));
    }, options);
    element.addEventListener("wheel", (event) => this.#press && event.preventDefault(), { ...options, passive: false });
    view.root.addEventListener("pointerdown", (event) => this.#stopWaiting(event), { ...options, capture: true });
    view.signal.addEventListener("abort", () => {
      clearTimeout(this.#holding);
      clearTimeout(this.#waiting.timer);
    });
  }
  get isDown() {
    return this.#press !== null;
  }
  cancel() {
    const wasDragging = Boolean(this.#press?.dragged.length);
    this.#press = null;
    if (wasDragging) {
      this.#view.table.release();
      this.#view.selection.take(null);
    }
    return wasDragging;
  }
  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    event.preventDefault();
    const view = this.#view;
    const { table } = view;
    this.cancel();
    if (!view.beginInput("pointer")) return;
    table.element.setPointerCapture(event.pointerId);
    const from = { x: event.clientX, y: event.clientY };
    const { width, height, cardWidth, cardHeight } = table.geometry;
    const bounds = { min: ORIGIN, max: { x: width - cardWidth, y: height - cardHeight } };
    const hit = this.#hit(event);
    const press = { id: event.pointerId, from, hit, dragged: [], shift: ORIGIN, bounds };
    this.#press = press;
    clearTimeout(this.#holding);
    this.#holding = setTimeout(() => {
      if (press !== this.#press || view.selection.pick) return;
      press.wasHeld = true;
      this.#find(hit);
    }, HOLD_MS);
  }
  #hit({ clientX, clientY }) {
    const { table } = this.#view;
    const { left, top } = table.element.getBoundingClientRect();
    return table.geometry.hit(table.piles, { x: clientX - left, y: clientY - top });
  }
  #find(hit) {
    const place = hit && FOUNDATIONS.includes(hit.pile) ? hit.pile : hit?.card;
    if (place) this.#view.find(place);
  }
  #move(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId || !press.hit?.card) return;
    const [x, y] = [event.clientX - press.from.x, event.clientY - press.from.y];
    if (!press.dragged.length) {
      if (Math.hypot(x, y) < (event.pointerType === "touch" ? 8 : 5)) return;
      this.#lift(press, press.hit.card);
    }
    const { min, max } = press.bounds;
    press.shift = { x: Math.min(Math.max(x, min.x), max.x), y: Math.min(Math.max(y, min.y), max.y) };
    for (const { element, home } of press.dragged) {
      element.style.transform = translation({ x: home.x + press.shift.x, y: home.y + press.shift.y });
    }
  }
  #lift(press, card) {
    const { table, selection } = this.#view;
    const { cards } = locate(table.piles, card);
    press.dragged = cards.map((each) => ({ element: table.cards.get(each), home: table.places.get(each) ?? ORIGIN }));
    const { x, y } = press.dragged[0].home;
    const { max } = press.bounds;
    press.bounds = { min: { x: -x, y: -y }, max: { x: max.x - x, y: max.y - y } };
    table.hold(cards);
    selection.take({ card });
  }
  #up(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#press = null;
    if (press.dragged.length) this.#drop(press);
    else if (!press.wasHeld) this.#click(press.hit, event);
  }
  #drop({ dragged: [{ home }], shift }) {
    const { table, selection } = this.#view;
    const { pile: source, cards } = selection.held;
    const legal = [source[0], ...selection.legalTargets(cards[0])];
    const under = table.geometry.overlapped({ x: home.x + shift.x, y: home.y + shift.y });
    const isWanted = (pile, rank) => legal.includes(pile[0]) && (rank === 0 || pile[0] !== source[0]);
    const target = under.find(isWanted) ?? under[0];
    if (target && target[0] !== source[0]) selection.placeOn(target);
    else selection.take(null);
    table.release();
    this.#lastClick = null;
  }
  #click(hit, event) {
    const { selection, snapshot } = this.#view;
    const [card, last] = [hit?.card ?? "", this.#lastClick];
    const isOneClick = snapshot.options.one_click;
    const isNear = last && isSecondHalf(last.event, event);
    if (isNear && last.hasMoved) return;
    const isSoon = last?.card && !last.hasMoved && event.timeStamp - last.event.timeStamp < DOUBLE_CLICK_MS;
    const isDouble = isSoon && (card === last.card || isOneClick && isNear);
    const { pile, cards } = selection.held;
    const sent = selection.movesSent;
    if (isDouble) selection.sendOff(last.card);
    else if (hit && selection.pick && hit.pile[0] !== pile[0]) selection.placeOn(hit.pile);
    else if (!card || card === cards[0]) selection.take(null);
    else if (isOneClick && hit?.pile[0] !== "h") this.#clickOnce(card);
    else selection.take({ card });
    this.#lastClick = { event, card, hasMoved: selection.movesSent > sent };
  }
  #clickOnce(card) {
    const { selection, snapshot } = this.#view;
    if (snapshot.sendOff[card] !== "h" || snapshot.natural[card] === "h") {
      selection.sendOn(card);
      return;
    }
    const pick = { card };
    const send = () => void (selection.pick === pick && selection.sendOn(card));
    selection.take(pick);
    this.#waiting = { timer: setTimeout(send, DOUBLE_CLICK_MS), send };
  }
  #stopWaiting(press) {
    const { timer, send } = this.#waiting;
    clearTimeout(timer);
    this.#waiting = { timer: 0, send: () => {
    } };
    if (!(this.#lastClick && isSecondHalf(this.#lastClick.event, press))) send();
  }
};
var MOST_LISTED = 6;
function plainIntent(type) {
  const words = { undo: sayAs("queued", "undo"), redo: sayAs("queued", "redo"), restart: sayAs("queued", "restart"), new_game: sayAs("queued", "new game"), pause: sayAs("queued", "pause"), finish: sayAs("queued", "finish") }[type];
  return { words: words ?? say("a button's command") };
}
var Queue = class {
  #entries = [];
  #view;
  constructor(view) {
    this.#view = view;
  }
  get isDrawn() {
    return this.#moves.some(({ way }) => way);
  }
  get cards() {
    return this.#moves.flatMap(({ card }) => card ?? []);
  }
  get words() {
    const all = this.#waiting.map(({ words }) => words);
    const earlier = all.length - MOST_LISTED;
    if (earlier <= 1) return withCommas(all);
    const left = sayCount("{count} earlier", "{count} earlier", earlier);
    return withCommas([left, ...all.slice(earlier)]);
  }
  add(command, type, intent) {
    this.#entries = [...this.#waiting, { ...intent, command, type }];
  }
  clear() {
    this.#entries = [];
  }
  applied(piles) {
    return this.#moves.reduce((before, { card = "", way }) => {
      if (!way || !before[way.from]?.includes(card)) return before;
      return carried(before, way.from, way.to, locate(before, card).cards.length);
    }, piles);
  }
  get #waiting() {
    return this.#entries.filter(({ command }) => !this.#view.link.hasHandled(command));
  }
  get #moves() {
    const kept = [];
    for (const entry of this.#waiting) {
      if (entry.type === "undo") kept.pop();
      else kept.push(entry);
    }
    return kept;
  }
};
var Selection = class {
  pick = null;
  movesSent = 0;
  #view;
  constructor(view) {
    this.#view = view;
  }
  get held() {
    const { piles } = this.#view.table;
    if (!this.pick) return { pile: "", cards: [] };
    if ("card" in this.pick) return locate(piles, this.pick.card);
    const { pile, count = 1 } = this.pick;
    return { pile, cards: piles[pile]?.slice(-count) ?? [] };
  }
  get targets() {
    const { pile, cards } = this.held;
    const isBare = this.pick && "pile" in this.pick && !this.pick.count && pile[0] !== "h";
    const movers = isBare ? this.#view.table.piles[pile] ?? [] : cards.slice(0, 1);
    return movers.flatMap((card) => this.legalTargets(card).map((to) => pileFor(card, to)));
  }
  take(pick) {
    this.pick = pick;
    this.#view.redraw();
  }
  legalTargets(card) {
    return [...this.#view.snapshot.legal[card] ?? ""];
  }
  placeOn(pile) {
    const { pick } = this;
    const to = pile[0];
    if (pick && "card" in pick) {
      const isRefused = this.#view.link.isIdle && !this.legalTargets(pick.card).includes(to);
      const words = wayInWords(cardLabel(pick.card), to);
      const intent = this.#moving(pick.card, isRefused ? void 0 : to, words);
      this.#send("move", { source: pick.card, to }, intent);
    } else if (pick) {
      const words = wayInWords(pileName(pick.pile), to);
      this.#send("move", { source: pick.pile, to, count: pick.count }, { words });
    }
  }
  sendOff(card) {
    const { link, snapshot } = this.#view;
    const to = link.isIdle ? snapshot.sendOff[card] : void 0;
    const words = say("{card} home or to a cell", { card: cardLabel(card) });
    this.#send("send_off", { card }, this.#moving(card, to, words));
  }
  sendOn(card) {
    const { link, snapshot } = this.#view;
    const to = link.isIdle ? snapshot.natural[card] : void 0;
    const words = say("{card} to its natural place", { card: cardLabel(card) });
    if (link.isIdle && !to && this.legalTargets(card).length) this.take({ card });
    else this.#send("one_click", { card }, this.#moving(card, to, words));
  }
  #moving(card, to, words) {
    const { pile: from, cards } = locate(this.#view.table.piles, card);
    const canBeDrawn = to && (cards.length === 1 || COLUMNS.includes(to));
    const way = canBeDrawn ? { from, to: pileFor(card, to) } : void 0;
    return { card, way, words };
  }
  #send(type, details, intent) {
    this.pick = null;
    this.movesSent += 1;
    this.#view.act(type, details, intent);
  }
};
var wayInWords = (source, to) => to === "h" ? say("{source} to its foundation", { source }) : say("{source} to {pile}", { source, pile: pileName(to) });
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}
var Annotations = class {
  #layer = svg("svg", { class: "fc-annotations", "aria-hidden": "true" });
  #drawn = "";
  #table;
  constructor(table) {
    this.#table = table;
    table.element.append(this.#layer);
  }
  draw(drawings) {
    const table = this.#table;
    const marks = drawings.flatMap((each) => each.marks);
    table.mark("data-mark", marks.map((place) => table.cards.get(place) ?? table.slots.get(place)));
    const frames = marks.filter((place) => place in table.piles).map((pile) => this.#frame(pile));
    const arrows = drawings.flatMap((each) => each.arrows).map(([from, to]) => ({ "data-arrow": `${from} ${to}`, points: this.#outline(from, to) }));
    const drawn = JSON.stringify([frames, arrows]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#layer.replaceChildren(...frames.map((frame) => svg("rect", frame)), ...arrows.map((arrow) => svg("polygon", arrow)));
  }
  sign(outlooks) {
    const table = this.#table;
    const signs = new Map(Object.entries(outlooks).map(([place, outlook]) => [table.cards.get(place) ?? table.top(place), outlook]));
    table.mark("data-leads-to", [...signs.keys()], (element) => `${signs.get(asHtml(element))}`);
  }
  #frame(pile) {
    const { geometry, piles, places } = this.#table;
    const { x, y } = geometry.slots[pile];
    const reach = (places.get(piles[pile].at(-1) ?? "")?.y ?? y) - y + geometry.cardHeight;
    return { x: x - 3, y: y - 3, width: geometry.cardWidth + 6, height: reach + 6, rx: 6 };
  }
  #middle(place) {
    const { geometry, piles, places } = this.#table;
    const card = place in piles ? piles[place].at(-1) : place;
    const corner = places.get(card ?? "") ?? geometry.slots[place];
    const { pile, cards } = card ? locate(piles, card) : { pile: place, cards: [] };
    const covering = COLUMNS.includes(pile) ? places.get(cards[1]) : void 0;
    const height = covering ? covering.y - corner.y : geometry.cardHeight;
    return { x: corner.x + geometry.cardWidth / 2, y: corner.y + height / 2 };
  }
  #outline(from, to) {
    const [start, end] = [this.#middle(from), this.#middle(to)];
    const length = Math.hypot(end.x - start.x, end.y - start.y) || 1;
    const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
    const shaft = Math.max(this.#table.geometry.cardWidth * 0.05, 2);
    const neck = length - Math.min(shaft * 5.5, length * 0.7);
    const at = (along, across) => ({ x: start.x + dx * along - dy * across, y: start.y + dy * along + dx * across });
    const side = (half) => [at(0, half), at(neck, half), at(neck, 3 * half)];
    const corners = [...side(shaft), at(length, 0), ...side(-shaft).reverse()];
    return corners.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  }
};
var asHtml = (element) => element;
function deal(table) {
  if (prefersStillness()) return [];
  const { width, height, cardWidth, cardHeight, margin } = table.geometry;
  const from = translation({ x: (width - cardWidth) / 2, y: height - cardHeight - margin });
  return COLUMNS.flatMap((column, across) => table.piles[column].map((card, down) => animate(table, card, [{ transform: from, offset: 0 }], { duration: 240, delay: (down * COLUMNS.length + across) * 8, easing: "ease-out", fill: "backwards" })));
}
function celebrate(table) {
  if (prefersStillness()) return [];
  const { width, height, cardWidth, cardHeight } = table.geometry;
  const cards = FOUNDATIONS.flatMap((pile) => table.piles[pile]);
  return cards.map((card, index) => {
    const angle = index / cards.length * 2 * Math.PI;
    const place = translation({ x: (width - cardWidth) / 2 + Math.sin(angle) * (Math.min(width, 1.6 * height) / 2 - cardHeight * 0.62), y: (height - cardHeight) / 2 - Math.cos(angle) * (height / 2 - cardHeight * 0.62) });
    const inWreath = { transform: `${place} rotate(${angle}rad)`, zIndex: index + 20 };
    const frames = [0.16, 0.86].map((offset) => ({ ...inWreath, offset, easing: "ease-in-out" }));
    return animate(table, card, frames, { duration: 4200, delay: (12 - index % 13) * 70 });
  });
}
function animate(table, card, frames, timing) {
  return table.cards.get(card).animate(frames, timing);
}
var QUICK_MS = 65;
var BEFORE_AUTOPLAY_MS = 150;
var AFTER_DEAL_MS = 700;
var LONGEST_BACKLOG = 80;
var FLOOD_MS = 400;
var Playback = class {
  preview = null;
  #frames = [];
  #animations = [];
  isAhead = false;
  #moved = [];
  #winToCelebrate = false;
  #shownAt = -Infinity;
  #skippedAt = -Infinity;
  #timer = 0;
  #view;
  constructor(view) {
    this.#view = view;
    view.signal.addEventListener("abort", () => this.#stop());
  }
  get isCurrent() {
    return !this.#frames.length && !this.preview;
  }
  get lastMoved() {
    if (this.preview || this.isAhead) return [];
    return this.#frames.length ? this.#moved : this.#view.snapshot.lastMove?.cards ?? [];
  }
  follow(previous, own) {
    const { snapshot, queue, table } = this.#view;
    if (snapshot.version === previous.version) {
      if (this.isAhead && own) this.showGame();
      return;
    }
    if (own || this.preview || this.isAhead) this.#stop();
    this.preview = null;
    this.isAhead = false;
    if (!this.#frames.length) this.#moved = previous.lastMove?.cards ?? [];
    this.#stopAnimations();
    const isMidLesson = snapshot.lesson && snapshot.lesson.step < snapshot.lesson.steps;
    const isNewDeal = snapshot.round !== previous.round;
    const tail = unpackTransfers(snapshot.transfers);
    const fresh = snapshot.transferCount - previous.transferCount;
    const transfers = fresh ? tail.slice(-fresh) : [];
    const { start, frames } = this.#framesFor(transfers, own);
    this.#winToCelebrate = snapshot.status === "won" && frames.length > 0 && !isMidLesson;
    this.#view.announce(isNewDeal ? say("New cards are laid out.") : narrate(transfers, frames));
    if (queue.isDrawn) return this.showGame();
    if (isNewDeal) this.#stop();
    const backlog = [...this.#frames, ...frames].filter(({ wait }) => wait > BEFORE_AUTOPLAY_MS);
    const hasGap = !isNewDeal && fresh > tail.length;
    const isFlood = !own && performance.now() - this.#skippedAt < FLOOD_MS;
    if (hasGap || isFlood || backlog.length > LONGEST_BACKLOG) {
      this.#skippedAt = performance.now();
      this.showGame();
      return;
    }
    if (isNewDeal) {
      this.#moved = [];
      table.atOnce(() => table.draw(start));
      this.#animations = deal(table);
      this.#shownAt = performance.now();
      if (frames[0]?.wait) frames[0].wait += AFTER_DEAL_MS;
    }
    if (!frames.length) frames.push({ piles: start, wait: 0 });
    this.#frames.push(...frames);
    this.#play();
  }
  catchUp() {
    this.#stopAnimations();
    if (!this.isCurrent) this.showGame();
  }
  showGame() {
    const { queue, snapshot, table } = this.#view;
    this.#stop();
    this.preview = null;
    this.isAhead = queue.isDrawn;
    table.draw(queue.applied(unpackPiles(snapshot.piles)));
    this.#play();
  }
  showPreview(piles, mark, transfers = []) {
    this.#stop();
    this.preview = { mark };
    this.#frames = [{ piles, wait: 0 }];
    let next = piles;
    for (const { from, to, count } of transfers) {
      next = carried(next, from, to, count);
      this.#frames.push({ piles: next, wait: this.#frames.length > 1 ? 500 : 900 });
    }
    this.#play();
  }
  #framesFor(transfers, own) {
    const { piles, options } = this.#view.snapshot;
    const pace = own ? QUICK_MS : options.move_delay * 1e3;
    const quick = prefersStillness() ? 0 : Math.min(pace, QUICK_MS);
    const frames = [];
    let start = unpackPiles(piles);
    for (const [index, { kind, from, to, count }] of [...transfers.entries()].reverse()) {
      let wait = kind === "m" && !own ? pace : quick;
      if (kind === "a" && transfers[index - 1]?.kind === "m" && quick) wait = BEFORE_AUTOPLAY_MS;
      if (index === 0) wait = own ? 0 : pace;
      const moved = { m: start[to].slice(-count), u: [] }[kind];
      frames.unshift({ piles: start, wait, moved });
      start = carried(start, to, from, count);
    }
    return { start, frames };
  }
  #play() {
    clearTimeout(this.#timer);
    const { table } = this.#view;
    let due = null;
    while (this.#frames.length && this.#shownAt + this.#frames[0].wait <= performance.now()) {
      due = this.#frames.shift();
      this.#moved = due.moved ?? this.#moved;
      this.#shownAt = performance.now();
    }
    if (due) table.draw(due.piles);
    if (this.#frames.length) {
      const wait = this.#shownAt + this.#frames[0].wait - performance.now();
      this.#timer = setTimeout(() => this.#play(), wait);
    } else if (this.#winToCelebrate) {
      this.#winToCelebrate = false;
      this.#animations = celebrate(table);
    }
    this.#view.redraw();
  }
  #stop() {
    clearTimeout(this.#timer);
    this.#frames = [];
    this.#stopAnimations();
  }
  #stopAnimations() {
    for (const animation of this.#animations.splice(0)) animation.cancel();
  }
};
function narrate(transfers, frames) {
  const last = transfers.findLastIndex(({ kind: kind2 }) => kind2 !== "a");
  if (last < 0) return "";
  const { kind, to, count } = transfers[last];
  const move = { cards: cardNames(frames[last].piles[to].slice(-count)), pile: pileName(to) };
  const automatic = transfers.length - 1 - last;
  return paragraph(kind === "u" ? say("Undone: {cards} to {pile}.", move) : say("{cards} to {pile}.", move), automatic > 0 && sayCount("{count} card went home.", "{count} cards went home.", automatic));
}
var THINKING_MS = 250;
var View = class {
  root = h("div", { class: "freecell", tabindex: 0, role: "application", "aria-label": say("FreeCell board"), "aria-description": say("Arrows move the cursor and Enter picks up. Tab goes through the buttons, and then leaves the board.") });
  #announcer = h("div", { class: "fc-announcer", role: "log" });
  #isRedrawDue = false;
  #isRevealDue = false;
  #parts;
  constructor(model, signal) {
    this.signal = signal;
    this.link = new Link(model, this, signal);
    this.queue = new Queue(this);
    this.room = new Room(this.root, signal);
    this.fullScreen = new FullScreen(this);
    this.table = new Table(unpackPiles(this.snapshot.piles), signal);
    this.annotations = new Annotations(this.table);
    this.table.onRefit = () => this.redraw();
    this.playback = new Playback(this);
    this.line = new Line(this);
    this.selection = new Selection(this);
    this.pointer = new Pointer(this);
    this.keyboard = new Keyboard(this);
    this.watch = new Watch(this);
    this.offers = new Offers(this);
    this.notice = new Notice(this);
    this.panels = new Panels(this);
    this.menu = createMenu(this);
    this.tools = createTools(this);
    const [toolbar, overlay, lesson] = [createToolbar, createOverlay, createLesson].map((create) => create(this));
    const { menu, panels, notice, offers, tools } = this;
    this.#parts = [toolbar, menu, overlay, lesson, panels, notice, offers, tools];
    const stage = h("div", { class: "fc-stage" }, this.table.element, overlay.element, this.menu.element);
    const side = h("div", { class: "fc-side" }, lesson.element, this.panels.element);
    this.root.append(h("div", { class: "fc-frame" }, toolbar.element, stage, side, this.notice.element, this.tools.element), this.#announcer);
    this.root.addEventListener("click", ({ target, detail }) => {
      const isButton = target.closest("button");
      if (detail && isButton) this.focus();
    }, { signal, capture: true });
    guardSecondClicks(this.root, signal);
    watchHostTheme(this.root.ownerDocument, () => this.redraw(), signal);
    this.#draw();
    this.link.send("ping");
  }
  get snapshot() {
    return this.link.snapshot;
  }
  act(type, details, intent = plainIntent(type)) {
    this.settle();
    const command = this.link.send(type, { ...details, at: this.link.elapsed });
    this.queue.add(command, type, intent);
    if (this.queue.isDrawn || this.playback.isAhead) this.playback.showGame();
    return command;
  }
  async think(type, meanwhile, details = {}, onNews = void 0) {
    this.settle();
    this.reveal();
    const search = { type, meanwhile };
    const slow = setTimeout(() => this.notice.beginSearch(search), THINKING_MS);
    const stop = () => clearTimeout(slow);
    this.signal.addEventListener("abort", stop);
    const answer = await this.link.ask(type, details, onNews);
    stop();
    this.signal.removeEventListener("abort", stop);
    this.notice.endSearch(search);
    return answer;
  }
  askForHint() {
    this.think("hint", say("Looking for a hint…"));
  }
  async askForNudge() {
    const show2 = (nudge) => nudge && this.notice.point(nudge.text, nudge.marks);
    show2(await this.think("nudge", say("Looking for a plan…"), {}, show2));
  }
  async find(place) {
    const related = await this.link.ask("related", { place });
    if (related) this.notice.point(related.text, related.cards);
  }
  setOption(name, value) {
    this.link.send("option", { name, value });
  }
  settle() {
    this.watch.stop();
    this.playback.catchUp();
    this.notice.clear();
  }
  beginInput(means) {
    const wasPreview = this.playback.preview;
    this.focus();
    if (means === "pointer") this.keyboard.rest();
    this.watch.stop();
    this.playback.catchUp();
    if (this.link.health === "lost" || wasPreview && means === "pointer") return false;
    return this.snapshot.status === "playing" || !this.link.isIdle;
  }
  focus() {
    this.root.focus({ preventScroll: true });
  }
  offerFocus(control) {
    if (this.focused && !this.focused.closest(".fc-side")) control?.focus({ preventScroll: true });
  }
  get focused() {
    const { activeElement } = this.root.getRootNode();
    const isHere = activeElement instanceof HTMLElement && this.root.contains(activeElement);
    return isHere ? activeElement : null;
  }
  reveal() {
    this.#isRevealDue = true;
    this.redraw();
  }
  announce(text) {
    if (text) setText(this.#announcer, text);
  }
  onSnapshot(previous, own) {
    const { version, round, status, hint, menu } = this.snapshot;
    const hasMoved = version !== previous.version;
    const isOutOfPlay = menu || status !== "playing";
    if (hasMoved && !own || round !== previous.round || isOutOfPlay && this.link.isIdle) {
      this.pointer.cancel();
      this.selection.pick = null;
    }
    if (hasMoved || status !== previous.status || hint?.text !== previous.hint?.text) {
      this.notice.clear();
    }
    const isNew = hasMoved || round !== previous.round || Boolean(menu) !== Boolean(previous.menu);
    if (own && isNew) this.reveal();
    if (hasMoved && !own) this.queue.clear();
    if (this.playback.preview && (menu || status === "paused")) this.playback.showGame();
    this.playback.follow(previous, own);
    this.redraw();
  }
  onRefusal(text, reason) {
    this.notice.say(text, "refusal", reason);
    this.reveal();
  }
  onHealth() {
    if (this.link.health === "lost") this.playback.showGame();
    this.redraw();
  }
  redraw() {
    if (this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    queueMicrotask(() => {
      this.#isRedrawDue = false;
      if (!this.signal.aborted) this.#draw();
    });
  }
  #draw() {
    const { root, snapshot } = this;
    const { theme, four_colors } = snapshot.options;
    const hadFocus = Boolean(this.focused);
    setAttribute(root, "data-status", snapshot.status);
    setAttribute(root, "data-theme", theme === "auto" ? hostTheme(root.ownerDocument) : theme);
    root.classList.toggle("fc-four-colors", four_colors);
    root.classList.toggle("fc-in-menu", Boolean(snapshot.menu));
    for (const part of this.#parts) part.update(snapshot);
    this.#markTable();
    if (hadFocus && (!this.focused || this.focused.closest("[hidden], :disabled"))) this.focus();
    if (this.#isRevealDue && hadFocus && !this.pointer.isDown) this.room.reveal();
    this.#isRevealDue = false;
  }
  #markTable() {
    const { table, selection, playback, keyboard, snapshot } = this;
    const elements = (cards2) => cards2.map((card) => table.cards.get(card));
    const isCurrent = playback.isCurrent && !playback.isAhead;
    const showsAids = snapshot.options.show_targets && isCurrent;
    const { pile, cards } = selection.held;
    const hint = isCurrent ? this.notice.hint?.mark : playback.preview?.mark;
    table.markHint(hint ?? null);
    const panel = isCurrent ? this.panels.panel : null;
    const moves = [hint, panel?.pointedAt?.()].flatMap((move) => move ? [move] : []);
    const arrows = moves.map(({ cards: cards2, pile: pile2 }) => [cards2[0], pile2]);
    const teachers = isCurrent && snapshot.drawing ? [snapshot.drawing] : [];
    this.annotations.draw([{ arrows, marks: this.notice.marks }, ...teachers]);
    this.annotations.sign(panel?.signs?.() ?? {});
    table.mark("data-selected", cards.length ? elements(cards) : [table.slots.get(pile)]);
    table.mark("data-target", showsAids ? selection.targets.map((target) => table.top(target)) : []);
    table.mark("data-needed", showsAids ? elements(snapshot.needed) : []);
    table.mark("data-last-move", elements(playback.lastMoved));
    table.mark("data-waiting", this.link.health === "waiting" ? elements(this.queue.cards) : []);
    table.mark("data-cursor", keyboard.isCursorShown ? [keyboard.cursorElement] : []);
  }
};
function render({ model, el }) {
  el.classList.add("freecell-holder");
  let shown = show(model, el);
  function showAgain() {
    const hadFocus = shown.view.focused;
    shown.remove();
    shown = show(model, el);
    if (hadFocus) shown.view.focus();
  }
  model.on("change:_catalogue", showAgain);
  return () => {
    model.off("change:_catalogue", showAgain);
    shown.remove();
  };
}
function show(model, parent) {
  speak(model.get("_catalogue") ?? {});
  const life = new AbortController();
  const view = new View(model, life.signal);
  view.root.lang = languageTag();
  keepStill(model, view.root, life.signal);
  parent.append(view.root);
  return { view, remove() {
    life.abort();
    view.root.remove();
  } };
}
var widget_default = { render };
export { widget_default as default };

// An author's arrows and marks: drawn on the cards or by name, and each with a button that removes it.

/** @import {Comment} from "../contract.js" */
/** @import {Author} from "./author.js" */
import { cardLabel, DECK, pileName } from "../cards/piles.js";
import { button, field, h, replaceKeepingFocus, setAttribute } from "../dom.js";
import { say } from "../language.js";

/** @param {Author} author */
export function createDrawing(author) {
  const { view } = author;
  const advice = say(
    "Click to mark a card or a pile, and drag for an arrow. Do it again to remove it.",
  );
  const toggle = button(
    say("Draw"),
    () => {
      if (author.held?.use === "draw") author.putPenDown();
      else author.takePen("draw", advice, (places) => author.write("draw", { places }));
    },
    { title: say("Draw on the cards") },
  );

  const places = h("input", {
    type: "text",
    placeholder: "8C d",
    autocapitalize: "off",
    title: say("Name one card or pile to mark it, or two for an arrow, such as 8C d."),
  });
  async function drawByName() {
    view.notice.clear();
    if (await view.link.ask("draw", { ...author.target, places: places.value })) places.value = "";
  }
  places.addEventListener("keydown", ({ key }) => key === "Enter" && drawByName());

  /** @param {"draw" | "introduce"} command @param {Comment | undefined} comment */
  function removers(command, comment) {
    const drawn = comment ? [...comment.arrows, ...comment.marks.map((place) => [place])] : [];
    return drawn.map((places) => {
      const [from, to] = places.map((it) => (DECK.includes(it) ? cardLabel(it) : pileName(it)));
      const name = to
        ? say("Remove the arrow from {from} to {to}", { from, to })
        : say("Remove the mark on {place}", { place: from });
      const key = places.join(" ");
      const remove = () => author.write(command, { places: key });
      const attributes = { "aria-label": name, title: name, "data-key": `${command} ${key}` };
      return button(`${to ? `${from} → ${to}` : from} ×`, remove, attributes);
    });
  }

  const drawn = h("div", { class: "fc-row", hidden: "" });
  /** @type {unknown} */
  let drawnFor = null;
  return {
    toggle,
    drawn,
    byName: h(
      "div",
      { class: "fc-row" },
      field(say("Mark or arrow"), places),
      button(say("Add"), drawByName),
    ),
    update() {
      const { here, held } = author;
      setAttribute(toggle, "aria-pressed", `${held?.use === "draw"}`);
      if (here === drawnFor) return;
      drawnFor = here;
      const buttons = [...removers("draw", here?.comment), ...removers("introduce", here?.intro)];
      replaceKeepingFocus(drawn, ...buttons);
      drawn.hidden = !buttons.length;
    },
  };
}

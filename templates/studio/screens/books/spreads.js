// The book as it will be printed, to leaf through: the cover, page 1 alone, and then pairs.
import { address } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";

const COVER = -1;

/** @param {() => void} renew asks for a new preview, when the studio has let go of this one */
export function spreadViewer(renew) {
  /** @type {Preview | undefined} */
  let preview;
  /** Spread n holds pages 2n and 2n + 1. */
  let spread = COVER;
  /** @type {"cover" | "puzzles" | undefined} Where to be whatever the page count, until the user leafs. */
  let anchor = "cover";
  let drawings = 0;
  let renewed = 0;
  const sheets = h("div.sheets");
  const stage = h(
    "div.stage",
    { tabindex: 0, role: "group", "aria-label": "Pages; the arrow keys turn them" },
    sheets,
  );
  const position = h("span.position", { role: "status" });
  const slider = h("input", {
    type: "range",
    "aria-label": "Spread",
    oninput: () => turnTo(slider.valueAsNumber),
  });
  const contents = h("select", {
    "aria-label": "Go to",
    onchange: () => turnTo(Number(contents.value)),
  });

  async function draw() {
    if (!preview) return;
    const { id, pages, width, height, has_cover: hasCover } = preview;
    if (anchor)
      spread = anchor === "cover" && hasCover ? COVER : Math.floor(preview.first_puzzle_page / 2);
    spread = Math.max(hasCover ? COVER : 0, Math.min(spread, Math.floor(pages / 2)));
    Object.assign(slider, { min: hasCover ? COVER : 0, max: Math.floor(pages / 2), value: spread });
    contents.value =
      [...contents.options].filter((option) => Number(option.value) <= spread).pop()?.value ?? "";
    const numbers = [2 * spread, 2 * spread + 1].map((page) =>
      page >= 1 && page <= pages ? page : 0,
    );
    const name =
      spread === COVER
        ? "Cover"
        : `${numbers.every(Boolean) ? "Pages" : "Page"} ${numbers.filter(Boolean).join("–")}`;
    slider.ariaValueText = name;
    const room = Math.min(stage.clientWidth / 2, (stage.clientHeight * width) / height) || 400;
    const pixels = Math.ceil((room * Math.max(1.5, devicePixelRatio)) / 100) * 100;
    /** @type {(page: number | string, alt: string) => HTMLImageElement} */
    const picture = (page, alt) =>
      h("img", { alt, src: address("book/page", { id, page, pixels }) });
    const pictures =
      spread === COVER
        ? [picture("cover", "The cover")]
        : numbers.map((page) => (page ? picture(page, `Page ${page}`) : undefined));
    const drawing = ++drawings;
    // The old pages stay until the new ones are ready, so that nothing flickers.
    const isDrawn = await Promise.all(pictures.map((it) => it?.decode())).then(
      () => true,
      () => false,
    );
    if (drawing !== drawings) return;
    if (!isDrawn && renewed !== id) {
      renewed = id + 1;
      return renew();
    }
    const aspect =
      spread === COVER && isDrawn && pictures[0]
        ? pictures[0].naturalWidth / pictures[0].naturalHeight
        : (2 * width) / height;
    sheets.style.setProperty("--aspect", String(aspect));
    sheets.dataset.view = spread === COVER ? "cover" : "pages";
    fill(
      sheets,
      isDrawn
        ? pictures.map((it) => it ?? h("span"))
        : h("p.muted", {}, "This cannot be drawn yet."),
    );
    fill(position, name);
  }

  /** @param {number} next */
  function turnTo(next) {
    anchor = undefined;
    spread = next;
    draw();
  }
  stage.addEventListener("keydown", (event) => {
    const next = { ArrowLeft: spread - 1, ArrowRight: spread + 1, Home: COVER, End: Infinity }[
      event.key
    ];
    if (next === undefined) return;
    event.preventDefault();
    turnTo(next);
  });
  return {
    stage,
    controls: h(
      "div.leafing",
      {},
      contents,
      button("Earlier pages", () => turnTo(spread - 1), { icon: "left", isBare: true }),
      slider,
      button("Later pages", () => turnTo(spread + 1), { icon: "right", isBare: true }),
      position,
    ),
    /** @param {Preview} next */
    show(next) {
      preview = next;
      const places = [
        ...(next.has_cover ? [{ title: "Cover", page: 2 * COVER }] : []),
        { title: "First page", page: 1 },
        ...next.contents,
      ];
      fill(
        contents,
        places.map(({ title, page }) => h("option", { value: Math.floor(page / 2) }, title)),
      );
      return draw();
    },
    /** @param {"cover" | "puzzles"} place is shown, unless the user is looking at such pages */
    favour(place) {
      if ((place === "cover") === (spread === COVER) && preview) return;
      anchor = place;
      draw();
    },
  };
}

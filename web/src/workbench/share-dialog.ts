import type { Share } from "../api/runs";
import { copyButton } from "../ui/clipboard";
import { openDialog } from "../ui/dialog";
import { el } from "../ui/dom";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const ONLY_HERE = "This address works only on this computer. Other devices need the server's network address.";

/** The link, its QR code and its embed code, each of which can start at `tick`. */
export function showShare({ id, url }: Share, tick: number): void {
  const address = new URL(url, location.href);
  const link = readOnlyField("Link");
  const embed = readOnlyField("Embed code");
  const qr = el("img", { class: "share-qr", alt: "QR code of the link", width: 168, height: 168 });
  const atTick = el("input", { type: "checkbox" });
  const update = () => {
    const query = atTick.checked ? `?t=${tick}` : "";
    const frame = { src: `${address}/embed${query}`, title: "A Four Ghosts replay", width: 560, height: 720 };
    link.value = address + query;
    embed.value = el("iframe", frame).outerHTML;
    qr.src = `/s/${id}/qr.svg${query}`;
  };
  atTick.addEventListener("change", update);
  update();

  const copy = copyButton("Copy link", () => link.value, "primary");
  const content = el(
    "div",
    { class: "stack" },
    el("p", { class: "muted" }, "Anyone with the link can see this code and its replay. Later edits do not change it."),
    el("div", { class: "share-row" }, link, copy),
    tick > 0 && el("label", { class: "choice" }, atTick, `Start at the moment on show (tick ${tick})`),
    LOOPBACK.test(address.hostname) && el("p", { class: "muted small" }, ONLY_HERE),
    qr,
    el(
      "details",
      {},
      el("summary", {}, "Put the replay on your own page"),
      el(
        "div",
        { class: "share-row" },
        embed,
        copyButton("Copy embed code", () => embed.value),
      ),
    ),
  );
  openDialog("Share your run", content);
  copy.focus();
}

function readOnlyField(label: string): HTMLInputElement {
  const field = el("input", { readonly: true, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  return field;
}

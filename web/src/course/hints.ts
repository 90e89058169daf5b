import { describeFailure, postJson } from "../api/client";
import { button } from "../ui/button";
import { el, fill, find } from "../ui/dom";
import { typeset } from "./maths";

/** "Need a hint?": fetches the hints one at a time, so that a class can count their use. */
export class Hints {
  readonly button = button("Need a hint?", () => this.forward(), { icon: "bulb", kind: "small" });
  readonly element = el("div", { class: "hint-area", "aria-live": "polite" });
  private readonly fetched = new Map<number, string>();
  private shown = 0;

  constructor(
    private readonly lesson: string,
    private readonly count: number,
  ) {
    this.button.hidden = count === 0;
  }

  close(): void {
    this.shown = 0;
    fill(this.element);
    this.label();
  }

  private forward(): void {
    if (this.shown === this.count) this.close();
    else this.show(this.shown + 1);
  }

  private async show(number: number): Promise<void> {
    const text = el("div", { class: "hint-text" });
    try {
      // The server renders a lesson's Markdown, and lets no markup of the author's through.
      text.innerHTML = await this.fetch(number);
    } catch (failure) {
      fill(this.element, el("p", { class: "notice warn" }, describeFailure(failure)));
      return;
    }
    this.shown = number;
    const back = () => {
      this.button.focus();
      this.show(number - 1);
    };
    const earlier = button("Earlier hint", back, { icon: "left", kind: "small quiet", iconOnly: true });
    const heading = el("strong", {}, `Hint ${number} of ${this.count}`);
    fill(this.element, el("div", { class: "hint" }, el("div", {}, heading, text), number > 1 && earlier));
    this.label();
    this.element.scrollIntoView({ block: "nearest" });
    await typeset(text);
  }

  private async fetch(number: number): Promise<string> {
    const path = `/api/lessons/${this.lesson}/hints/${number}`;
    const html = this.fetched.get(number) ?? (await postJson<{ html: string }>(path, {})).html;
    this.fetched.set(number, html);
    return html;
  }

  private label(): void {
    const more = this.shown === this.count ? "Hide the hints" : "Another hint";
    find("span", this.button).textContent = this.shown === 0 ? "Need a hint?" : more;
  }
}

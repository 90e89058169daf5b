import { describeFailure, postJson } from "../api/client";
import { retryWhileBusy } from "../api/retry";
import { button } from "../ui/button";
import { type Child, el, fill } from "../ui/dom";
import { plural } from "../ui/plural";
import { type Concern, isSound, type Standing, same } from "./design";
import type { Keeper, SaveState } from "./keeper";
import { EXTRAS } from "./words-panel";

const MOST_SHOWN = 3;
const REMARK_WARNING =
  "Each attempt is played again in the exercise as it is now, so marks may go down as well as up. This cannot be undone.";

/** Says whether the exercise can be assigned and if not why, and offers the next thing to do about it. */
export class StandingPanel {
  private readonly trouble = el("div", { role: "alert" });
  private readonly verdict = el("div", { role: "status" });
  readonly element = el(
    "section",
    { class: "standing", "aria-label": "Readiness", tabindex: -1 },
    this.trouble,
    this.verdict,
  );
  private shown: unknown;
  private remarked = false;

  constructor(
    private readonly keeper: Keeper,
    /** A button that leads to where a concern can be mended, unless that is on show. */
    private readonly wayTo: (concern: Concern) => Child,
  ) {
    keeper.on("saving", (state) => this.showSaving(state));
  }

  /** `step` is part of what is shown, since it decides the buttons. */
  show(standing: Standing, step: number): void {
    const { concerns, inUse, released, outdated, lesson } = standing;
    const gist = [concerns.map(({ message }) => message), inUse, released, outdated, lesson?.variantObjection, step];
    if (same(gist, this.shown)) return;
    this.shown = gist;
    const listed = concerns
      .filter((concern, index) => !concern.key || concerns.findIndex(({ key }) => key === concern.key) === index)
      .sort((one, other) => Number(other.blocking) - Number(one.blocking))
      .slice(0, MOST_SHOWN)
      .map((concern) => line(concern.message, this.remedy(concern)));
    if (isSound(standing)) fill(this.verdict, this.sound(standing, listed));
    else
      fill(
        this.verdict,
        notice("warn", inUse ? "Learners keep the earlier version" : "Not ready to assign", ...listed),
      );
  }

  private sound({ inUse, released, outdated, lesson }: Standing, notes: Child[]): HTMLElement {
    const objection = lesson?.variantObjection;
    const variants = line(
      objection
        ? `No variants: everyone gets this world. ${objection}`
        : "Each learner can get a variant of their own.",
    );
    if (!released && inUse) {
      const update = button("Update for learners", () => this.act(() => this.keeper.release()), {
        kind: "small primary",
      });
      return notice(
        "info",
        "Learners still have the earlier version",
        ...notes,
        objection && variants,
        line("Updating leaves their drafts, attempts and marks as they are.", update),
      );
    }
    const remark = button("Re-mark", () => this.remark(outdated), { kind: "small" });
    return notice(
      "good",
      inUse ? "Learners have this version" : "Ready to assign",
      ...notes,
      variants,
      outdated > 0 && line(`An earlier version marked ${plural(outdated, "attempt")}.`, remark),
      outdated === 0 && this.remarked && line("Every attempt has been re-marked."),
    );
  }

  private remedy(concern: Concern): Child {
    const { key = "" } = concern;
    const extra = EXTRAS[key];
    if (!extra) return this.wayTo(concern);
    const remove = () => this.act(() => this.keeper.store.edit(({ settings }) => delete settings[key]));
    return button(`Remove the lesson's ${extra}`, remove, { kind: "small" });
  }

  /** The button that was pressed is about to go, so the focus moves to the panel. */
  private act(action: () => unknown): void {
    this.element.focus();
    action();
  }

  private async remark(total: number): Promise<void> {
    if (!confirm(`Re-mark ${plural(total, "attempt")}? ${REMARK_WARNING}`)) return;
    const progress = el("progress", { max: total, value: 0, "aria-label": "Attempts re-marked" });
    this.act(() => fill(this.verdict, notice("info", "Re-marking…", progress)));
    this.shown = undefined;
    let trouble: string | undefined;
    try {
      for (let left = total; left > 0; progress.value = total - left) {
        left = (await retryWhileBusy(() => postJson<{ outdated: number }>(`${this.keeper.api}/remarks`, {}))).outdated;
      }
      this.remarked = true;
    } catch (failure) {
      trouble = describeFailure(failure);
    }
    await this.keeper.recheck();
    if (trouble) fill(this.trouble, notice("bad", "Re-marking stopped", line(trouble)));
  }

  private showSaving({ saved, trouble, conflict }: SaveState): void {
    if (!trouble) {
      if (saved) fill(this.trouble);
      return;
    }
    const choices = [
      button("Keep this one", () => this.act(() => this.keeper.keepMine()), { kind: "small" }),
      button("Load the other", () => this.keeper.takeTheOther(), { kind: "small" }),
    ];
    const kept = saved || conflict ? "" : " Your work is kept in this browser.";
    fill(
      this.trouble,
      notice("bad", saved ? "Not checked" : "Not saved", line(trouble + kept, ...(conflict ? choices : []))),
    );
  }
}

function notice(tone: string, heading: string, ...content: Child[]): HTMLElement {
  return el("div", { class: `notice ${tone}` }, el("strong", {}, heading), ...content);
}

function line(words: string, ...actions: Child[]): HTMLElement {
  return el("p", { class: "cluster" }, el("span", {}, words), ...actions);
}

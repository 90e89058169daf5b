import { describeFailure, getJson } from "../api/client";
import { button } from "../ui/button";
import { openDialog } from "../ui/dialog";
import { type Child, el, fill } from "../ui/dom";
import { stars } from "../ui/stars";
import { isLearner } from "./account";
import "./draft-history.css";

export interface Draft {
  revision: number;
  code: string;
  savedAt: number;
}

interface Best {
  best?: { code: string; stars: number };
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Lists a draft's versions, and in a lesson the best run, each with a way to go back to it. */
export async function showHistory(name: string, restore: (code: string) => void): Promise<void> {
  const list = el("div", { class: "stack draft-history" }, el("p", {}, "Fetching…"));
  const dialog = openDialog("Earlier versions", list);
  const version = (code: string, ...title: Child[]) => {
    const use = () => {
      dialog.close();
      restore(code);
    };
    return el(
      "div",
      {},
      el("div", { class: "cluster" }, el("h3", {}, ...title), button("Use this code", use, { kind: "small" })),
      el("pre", { tabindex: 0 }, el("code", {}, code)),
    );
  };
  try {
    const [drafts, { best }] = await Promise.all([
      getJson<Draft[]>(`/api/drafts/history?${new URLSearchParams({ name })}`),
      isLearner() && !name.startsWith("/") ? getJson<Best>(`/api/work/${name}/best`) : ({} as Best),
    ]);
    fill(
      list,
      best && version(best.code, "Your best run ", stars(best.stars)),
      ...drafts.map(({ code, savedAt }) => version(code, WHEN.format(savedAt))),
      !best && drafts.length === 0 && el("p", {}, "Versions of your code will appear here as you write."),
    );
  } catch (failure) {
    fill(list, el("p", { class: "notice warn" }, describeFailure(failure)));
  }
}

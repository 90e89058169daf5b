import type { DraftStore } from "../workbench/draft-store";
import { LocalDrafts } from "../workbench/local-drafts";
import { openServerDrafts } from "./server-drafts";

/** A visitor's drafts stay in the browser, and an account's go to the server. */
export async function openDrafts(name: string, options = { resume: true }): Promise<DraftStore> {
  return document.body.dataset.visitor ? openServerDrafts(name, options) : new LocalDrafts(name, options);
}

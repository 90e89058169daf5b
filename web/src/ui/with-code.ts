import { type Child, el } from "./dom";

/** A sentence in which `backticks` mark code. */
export function withCode(sentence: string): Child[] {
  return sentence.split(/`([^`]+)`/).map((part, index) => (index % 2 ? el("code", {}, part) : part));
}

/** Typesets the TeX under an element. The typesetter is fetched only by pages that have some. */
export async function typeset(within: ParentNode): Promise<void> {
  const formulas = within.querySelectorAll<HTMLElement>(".maths:not(.typeset)");
  if (formulas.length === 0) return;
  // Without the typesetter the TeX stays, which is still readable.
  const temml = await import("temml").catch(() => undefined);
  if (!temml) return;
  for (const formula of formulas) {
    if (formula.classList.contains("typeset")) continue;
    formula.classList.add("typeset");
    const displayMode = formula.classList.contains("display");
    temml.default.render(formula.textContent ?? "", formula, { displayMode, maxSize: [10, 100] });
    keepPunctuation(formula);
    // Browsers slant a lone letter by swapping it for one that only a maths font has.
    for (const name of formula.querySelectorAll("mi:not([mathvariant])")) {
      name.classList.toggle("letter", /^\p{L}$/u.test(name.textContent ?? ""));
    }
  }
}

/** A line can break after a formula, which would strand the comma that follows it. */
function keepPunctuation(formula: HTMLElement): void {
  const after = formula.nextSibling;
  if (!(after instanceof Text) || !/^[,.:;?!)]/.test(after.data)) return;
  after.splitText(1);
  formula.append(after);
}

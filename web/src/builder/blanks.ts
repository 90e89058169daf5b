export const BLANK = "????";

/** Comments and strings are matched only so that they are passed over. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"[^"\n]*"|'[^'\n]*'|(\?{4}|\d+(?:\.\d+)?|[A-Za-z_$][\w$]*)/g;

export interface Word {
  text: string;
  at: number;
}

/** The names, numbers and blanks in some code. */
export function wordsOf(code: string): Word[] {
  return [...code.matchAll(TOKEN)].flatMap((match) => (match[1] ? [{ text: match[1], at: match.index }] : []));
}

/** The solution with the words at these indices blanked. With no blank it would be the answer, so it is empty. */
export function starterFrom(solution: string, blanks: readonly number[]): string {
  const blanked = wordsOf(solution).filter((_, index) => blanks.includes(index));
  if (blanked.length === 0) return "";
  return blanked.reduceRight(
    (code, { text, at }) => code.slice(0, at) + BLANK + code.slice(at + text.length),
    solution,
  );
}

/** Which of the solution's words the starter blanks; undefined if the starter is other code. */
export function blanksIn(starter: string, solution: string): number[] | undefined {
  const blanks = wordsOf(starter).flatMap(({ text }, index) => (text === BLANK ? [index] : []));
  return starterFrom(solution, blanks).trim() === starter.trim() ? blanks : undefined;
}

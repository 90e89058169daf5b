import { el } from "../ui/dom";

const MOST_BYTES = 100_000;

export type OpenedFile = { code: string } | { refusal: string };

export function downloadCode(code: string, name: string): void {
  const href = `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;
  el("a", { href, download: `${name}.js` }).click();
}

export async function readCode(file: File): Promise<OpenedFile> {
  if (file.size > MOST_BYTES) return { refusal: `${file.name} is too big: a script can be up to 100 kB.` };
  const code = await file.text().catch(() => undefined);
  if (code === undefined) return { refusal: `${file.name} could not be read.` };
  if (code.trim() === "") return { refusal: `${file.name} is empty.` };
  if (code.includes("\0") || code.includes("\uFFFD")) {
    return { refusal: `${file.name} is not plain UTF-8 text. Save it as UTF-8 and open it again.` };
  }
  return { code };
}

// What a page says, and what each language's catalogue has it say.

import { readFileSync, readdirSync } from "node:fs";
import { ROOT } from "./site.js";

export const LANGUAGES = readdirSync(`${ROOT}/locales`);

/**
 * A message that is one line with no arguments.
 * @param {string} code
 * @param {string} id
 */
export function word(code, id) {
  const files = readdirSync(`${ROOT}/locales/${code}`).map((file) =>
    readFileSync(`${ROOT}/locales/${code}/${file}`, "utf8"),
  );
  const found = files.join("\n").match(new RegExp(`^${id} = ([^{\\n]+)$`, "m"));
  if (!found) throw new Error(`${code} has no plain message ${id}`);
  return found[1];
}

/**
 * Every text that could be seen or heard, whether or not it is showing now, but for the other languages' names.
 * @param {import("@playwright/test").Page} page
 */
export function allText(page) {
  return page.evaluate(() => {
    const verbatim = "script, noscript, style, kbd, code, textarea";
    const attributes = ["aria-label", "aria-valuetext", "alt", "title", "placeholder"];
    const drawn = [
      "data-words",
      "data-label",
      "data-empty",
      "data-text",
      "data-summary",
      "data-download",
      "data-browser",
    ];
    const described = "meta[name=description], meta[property$=title], meta[property$=description]";
    const texts = [...document.querySelectorAll(":not(a[hreflang])")].flatMap((element) => [
      ...[...attributes, ...drawn].map((name) => element.getAttribute(name)),
      element.matches(described) ? element.getAttribute("content") : "",
      ...[...element.childNodes].map((node) =>
        node instanceof Text && !element.matches(verbatim) ? node.data : "",
      ),
    ]);
    return texts.map((text) => text ?? "").filter(Boolean);
  });
}

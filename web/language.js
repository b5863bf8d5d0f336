// Follows the viewer's choice of language, offers their browser's, and switches without losing a game.
// It runs before the first paint, so that a page in the wrong language is never seen.

{
  const { lang, dataset } = document.documentElement;
  const chosen = document.cookie.match(/\bkalah-language=([a-z]+)/)?.[1];
  const rest = location.search + location.hash;

  /** @type {(name: string, code: string, life: string) => void} */
  const remember = (name, code, life) => {
    document.cookie = `kalah-${name}=${code};path=/;samesite=lax${life}`;
  };
  const choose = (/** @type {string} */ code) => remember("language", code, ";max-age=34560000");

  // Only a public page has an address in each language.
  const own = document.querySelector(`link[hreflang=${chosen ?? "none"}]`);
  if (own instanceof HTMLLinkElement && chosen !== "en" && dataset.path === location.pathname) {
    location.replace(new URL(own.href).pathname + rest);
  }

  // A table or a room is in the language of the pages that led to it.
  if (dataset.path && lang !== "en") remember("reading", lang, "");
  addEventListener("submit", () => {
    if (!navigator.language.startsWith(lang) || document.cookie.includes("kalah-reading"))
      remember("reading", lang, "");
  });

  addEventListener("click", (event) => {
    const target = event.target instanceof Element ? event.target : undefined;
    const link = target?.closest("a[hreflang]");
    if (link instanceof HTMLAnchorElement) {
      event.preventDefault();
      choose(link.hreflang);
      const query = new URLSearchParams(location.search);
      if (query.has("language")) query.set("language", link.hreflang);
      const next = dataset.path
        ? link.pathname + location.search
        : `${location.pathname}${query.size ? "?" : ""}${query}`;
      location.replace(next);
    } else if (target?.closest(".offer button")) {
      choose(lang);
      target.closest(".offer")?.remove();
    }
  });

  addEventListener("DOMContentLoaded", () => {
    const codes = chosen ? [chosen] : navigator.languages.map((tag) => tag.split("-")[0]);
    const links = [...document.querySelectorAll(".languages a")].filter(
      (link) => link instanceof HTMLAnchorElement,
    );
    const wanted = codes.map((code) => links.find((link) => link.hreflang === code)).find(Boolean);
    const offer = document.querySelector(".offer a");
    if (!wanted || wanted.hreflang === lang || !offer) return;
    const { href, hreflang } = wanted;
    Object.assign(offer, { href, hreflang, lang: hreflang, textContent: wanted.dataset.offer });
    offer.parentElement?.removeAttribute("hidden");
  });
}

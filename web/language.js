// Follows the viewer's choice of language, offers their browser's, and switches without losing a game.
// It runs before the first paint, so that a page in the wrong language is never seen.

{
  // Only a public page has a path, and an address in each language.
  const { lang, dataset } = document.documentElement;

  const recall = (/** @type {string} */ name) => document.cookie.match(`kalah-${name}=([a-z]+)`)?.[1];
  /** @type {(name: string, code: string, life?: string) => void} */
  const remember = (name, code, life = "") => {
    document.cookie = `kalah-${name}=${code};path=/;samesite=lax${life}`;
  };
  const choose = (/** @type {string} */ code) => remember("language", code, ";max-age=34560000");
  const goTo = (/** @type {string} */ path) => location.replace(path + location.search + location.hash);

  const followChoice = () => {
    const own = document.querySelector(`link[hreflang=${recall("language") ?? "none"}]`);
    const path = own instanceof HTMLLinkElement && new URL(own.href).pathname;
    if (path && path !== location.pathname) goTo(path);
  };
  // An address that names its language is left alone, unless it is from before the choice was made.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isOld = visit?.type === "back_forward" || matchMedia("(display-mode: standalone)").matches;
  if (dataset.path && location.pathname.endsWith(dataset.path) && (lang === "en" || isOld)) followChoice();
  addEventListener("pageshow", (event) => event.persisted && followChoice());

  // A table or a room is in the language of the pages that led to it.
  if (dataset.path && lang !== "en") remember("reading", lang);
  else if (dataset.path && recall("reading") !== "en") remember("reading", "", ";max-age=0");
  addEventListener("submit", () => navigator.language.startsWith(lang) || remember("reading", lang));

  addEventListener("click", (event) => {
    const target = event.target instanceof Element ? event.target : undefined;
    const link = target?.closest("a[hreflang]");
    if (link instanceof HTMLAnchorElement) {
      event.preventDefault();
      choose(link.hreflang);
      if (dataset.path) return goTo(link.pathname);
      const next = new URL(location.pathname.replace(`/${lang}/`, "/") + location.search, location.href);
      // With cookies blocked, only the address can say.
      if (next.searchParams.has("language") || !recall("language"))
        next.searchParams.set("language", link.hreflang);
      location.replace(next);
    } else if (target?.closest(".offer button")) {
      choose(lang);
      target.closest(".offer")?.remove();
    }
  });

  addEventListener("DOMContentLoaded", () => {
    const codes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
    const links = [...document.querySelectorAll(".languages a")].filter(
      (link) => link instanceof HTMLAnchorElement,
    );
    const wanted = codes.map((code) => links.find((link) => link.hreflang === code)).find(Boolean);
    const offer = document.querySelector(".offer a");
    if (!wanted || wanted.hreflang === lang || !offer || !navigator.onLine) return;
    const { href, hreflang } = wanted;
    Object.assign(offer, { href, hreflang, lang: hreflang, textContent: wanted.dataset.offer });
    offer.parentElement?.removeAttribute("hidden");
  });
}

// Starts the page's WebAssembly, wakes its islands, and installs the service worker.
// The server puts this in every page, without its comment lines.

const root = document.documentElement;
const { bundle, islands, offline } = root.dataset;

// Enter may only be choosing a word in an input method. Forms work before WebAssembly does,
// so this cannot wait for it.
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.isComposing) event.preventDefault();
});

/** @type {(millis: number) => Promise<void>} */
const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** @type {(tries: number) => Promise<void>} */
const backOff = (tries) => pause(Math.min(200 * 2 ** tries, 5000));

/** @param {"download" | "browser"} [cause] none once all is well */
function report(cause) {
  const alert = document.getElementById("start-problem");
  if (alert) alert.textContent = (cause && alert.dataset[cause]) ?? "";
}

async function load() {
  let app;
  for (let tries = 0; ; tries++) {
    const slow = setTimeout(report, 8000, "download");
    // A module that failed to load is never asked for again at the same address.
    const script = `${bundle}${islands}.js${tries ? `?${tries}` : ""}`;
    try {
      app ??= await import(script);
      await app.default();
      return app;
    } catch (error) {
      report(error instanceof WebAssembly.CompileError ? "browser" : "download");
      await backOff(tries);
      // The site has been upgraded since this page was made.
      if (tries > 3 && (await fetch(script, { cache: "reload" }).catch(() => {}))?.status === 404)
        location.reload();
    } finally {
      clearTimeout(slow);
    }
  }
}

/** @param {string} script */
async function install(script) {
  for (let tries = 0; ; tries++) {
    try {
      // Plain http has no service workers.
      const registration = await navigator.serviceWorker?.register(script, { scope: "/" });
      if (!registration) return;
      const worker = registration.installing ?? registration.waiting;
      // Each language has a script of its own.
      const isReady = () => registration.active?.scriptURL === location.origin + script;
      while (worker && !isReady() && worker.state !== "redundant") {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
      }
      if (isReady()) return root.classList.add("works-offline");
    } catch (error) {
      // Anything but a network's failure is a refusal, as when storage is blocked.
      if (!(error instanceof TypeError)) return;
    }
    await backOff(tries);
  }
}

if (islands && !globalThis.WebAssembly) {
  report("browser");
} else if (islands) {
  // Prose pages preload nothing, so their first paint has the network to itself.
  if (!document.querySelector("link[rel=modulepreload]")) await new Promise(requestAnimationFrame);
  const app = await load();
  report();
  for (const island of document.querySelectorAll("leptos-island")) {
    app[island.getAttribute("data-component") ?? ""](island);
    await pause(0);
  }
}
if (offline) await install(offline);

// With no service worker to fetch it, a game's code can still come while the rules are read.
if (islands === "home" && !root.classList.contains("works-offline")) {
  for (const file of ["local.js", "local_bg.wasm"]) fetch(bundle + file).catch(() => {});
}

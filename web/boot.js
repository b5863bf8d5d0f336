// Starts the page's WebAssembly, wakes its islands, and installs the service worker.

const { bundle, islands, offline } = document.documentElement.dataset;

// Enter may only be choosing a word in an input method. Forms work before WebAssembly does,
// so this cannot wait for it.
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.isComposing) event.preventDefault();
});

/** @returns {Promise<void>} */
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

if (islands) {
  // Prose pages preload nothing, so their first paint has the network to itself.
  if (!document.querySelector("link[rel=modulepreload]")) await new Promise(requestAnimationFrame);
  const app = await import(`${bundle}${islands}.js`);
  await app.default();
  for (const island of document.querySelectorAll("leptos-island")) {
    app[island.getAttribute("data-component") ?? ""](island);
    await nextTask();
  }
}

// Plain http has no service workers, and a browser that blocks storage refuses them.
if (offline) navigator.serviceWorker?.register(offline).catch(() => {});

// Keeps room for a returning player's games before the first paint, so that nothing jumps when
// they are listed. WebAssembly starts too late for that.
try {
  const tables = localStorage.getItem("kalah.listed")?.split(" ").filter(Boolean).length;
  const saved = Object.keys(localStorage).filter((key) => key.startsWith("kalah.game.")).length;
  if (tables !== undefined || saved) {
    const rows = Math.max(tables ?? 0, Math.min((tables ?? 0) + saved, 4));
    document.documentElement.classList.add("returning");
    document.documentElement.classList.toggle("seated", Boolean(tables));
    document.documentElement.style.setProperty("--rows", `${rows}`);
  }
} catch {
  // Storage is blocked, so there is nothing to go by.
}

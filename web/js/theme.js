// Sets the chosen theme before anything is drawn, which the page's own module is too late for.

try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("reversi-zero.settings") ?? "").value.theme;
} catch {
  // With no settings to read, the device's theme holds.
}

// Loaded before the page is painted, so that a chosen theme never flashes.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const announce = () => document.dispatchEvent(new Event("themechange"));

  if (localStorage.theme) root.dataset.theme = localStorage.theme;
  system.addEventListener("change", announce);

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-switch-theme]")) return;
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : system.matches;
    localStorage.theme = root.dataset.theme = dark ? "light" : "dark";
    announce();
  });
}

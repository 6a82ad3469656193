// Links to the ledger open in its dialog. Without this script they lead to a page of its own.
{
  const dialog = document.getElementById("ledger");

  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-ledger]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await htmx.ajax("GET", link.href, "#ledger-entries");
    if (!dialog.open) dialog.showModal();
    // The link that had the focus may be gone, so it moves to the entry that was asked for.
    dialog.querySelector(".entry[open] summary")?.focus();
  });
}

// Pointing at anything with data-lines="3-5 8-8" lights those lines of the code.
{
  const listing = document.querySelector(".listing");

  const light = (source) => {
    const ranges = (source?.dataset.lines.trim().split(" ") ?? []).map((r) => r.split("-").map(Number));
    for (const line of listing.querySelectorAll(".line")) {
      const number = Number(line.dataset.line);
      line.classList.toggle("lit", ranges.some(([first, last]) => first <= number && number <= last));
    }
    const first = listing.querySelector(".lit");
    if (!first) return;
    const offset = first.getBoundingClientRect().top - listing.getBoundingClientRect().top;
    if (offset < 0 || offset > listing.clientHeight - 2 * first.offsetHeight) {
      listing.scrollBy({ top: offset - first.offsetHeight });
    }
  };

  for (const type of listing ? ["pointerover", "focusin"] : []) {
    document.addEventListener(type, ({ target }) =>
      light(target.closest("[data-lines]") ?? document.activeElement.closest("[data-lines]")),
    );
  }
}

// The answer box: a draft that outlives the page, a count, and Ctrl+Enter.
for (const form of document.querySelectorAll("form[data-draft]")) {
  const box = form.elements.answer;
  const key = form.dataset.draft;
  const revise = form.closest("details");
  const count = document.getElementById("length");
  const limit = Number(box.dataset.limit);

  const showCount = () => {
    const length = [...box.value].length;
    count.textContent = `${length.toLocaleString("en")} / ${limit.toLocaleString("en")}`;
    count.classList.toggle("over", length > limit);
  };

  // A draft is dropped only once the server hands the same text back as a saved attempt.
  const draft = localStorage.getItem(key);
  if (draft === box.defaultValue && !("unsaved" in form.dataset)) {
    localStorage.removeItem(key);
  } else if (draft) {
    box.value = draft;
    if (revise) revise.open = true;
  }
  showCount();

  box.addEventListener("input", () => {
    showCount();
    localStorage.setItem(key, box.value);
  });
  // A beacon needs no reply, and so cannot take the learner away from their typing.
  const warm = () => {
    const csrfmiddlewaretoken = form.elements.csrfmiddlewaretoken.value;
    navigator.sendBeacon(form.dataset.warm, new URLSearchParams({ csrfmiddlewaretoken }));
  };
  box.addEventListener("input", warm, { once: true });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      form.requestSubmit();
    }
  });

  // The hint replaces its button. Focus moves on the click, so a late reply cannot take it mid-word.
  const hint = document.getElementById("hint");
  hint?.addEventListener("submit", () => hint.focus());

  document.querySelector("[data-revise]")?.addEventListener("click", (event) => {
    event.preventDefault();
    revise.open = true;
    box.focus();
  });
  // On a phone the keyboard would cover the code before it has been read.
  if (!revise && !location.hash && matchMedia("(min-width: 60rem)").matches) box.focus();
}

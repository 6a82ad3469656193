// The editor's rows, and keeping what was typed. Rows are posted in the order of the page.
{
  const form = document.getElementById("editor");
  const panel = document.getElementById("panel");
  const trouble = document.getElementById("trouble");
  const removed = new Map(); // for each list, the rows to put back and where
  let unsaved = false;

  const report = (text) => Object.assign(trouble, { textContent: text, hidden: false });

  // An item offers only the snippet's own tags, and any other that is still ticked.
  const offerTags = () => {
    const chosen = [...form.querySelectorAll("[name=tags]:checked")].map((box) => box.value);
    for (const box of form.querySelectorAll(".row .ticks input")) {
      box.parentElement.hidden = !box.checked && !chosen.includes(box.value);
    }
  };

  const edits = {
    add(list) {
      const html = list.querySelector("template").innerHTML.replaceAll("NEWROW", `n${Date.now()}`);
      const rows = list.querySelector(".rows");
      rows.insertAdjacentHTML("beforeend", html);
      rows.lastElementChild.querySelector("textarea").focus();
    },
    move(list, row, button) {
      // Moving the neighbour, and not the row, leaves the focus where it is.
      const up = button.dataset.move === "up";
      const neighbour = up ? row.previousElementSibling : row.nextElementSibling;
      if (neighbour) row[up ? "after" : "before"](neighbour);
      button.scrollIntoView({ block: "nearest" });
    },
    remove(list, row) {
      const place = [...row.parentElement.children].indexOf(row);
      removed.set(list, [...(removed.get(list) ?? []), { row, place }]);
      row.remove();
      Object.assign(list.querySelector("[data-undo]"), { hidden: false }).focus({ preventScroll: true });
    },
    undo(list, _, button) {
      const { row, place } = removed.get(list).pop();
      const rows = list.querySelector(".rows");
      rows.insertBefore(row, rows.children[place] ?? null);
      button.hidden = !removed.get(list).length;
      row.querySelector("textarea").focus();
    },
  };

  form.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.dataset.confirm && !confirm(button.dataset.confirm)) event.preventDefault();
    const edit = Object.keys(edits).find((name) => button && name in button.dataset);
    if (!edit) return;
    edits[edit](button.closest("[data-rows]"), button.closest(".row"), button);
    unsaved = true;
    offerTags();
  });

  form.addEventListener("input", ({ target }) => {
    if (target.closest(".side")) return;
    unsaved = true;
    target.removeAttribute("aria-invalid");
    if (target.name === "tags") offerTags();
    const row = target.closest("[data-lines]");
    if (row && target.name.endsWith("-lines")) row.dataset.lines = target.value;
  });

  // In the capturing phase, so that `lines.js` finds "7" written as "7-7".
  for (const type of ["pointerover", "focusin"]) {
    form.addEventListener(type, ({ target }) => {
      const row = target.closest(".row[data-lines]");
      const numbers = row?.dataset.lines.match(/\d+/g);
      if (numbers) row.dataset.lines = `${numbers[0]}-${numbers.at(-1)}`;
    }, true);
  }

  panel?.addEventListener("htmx:afterSettle", () => {
    for (const input of form.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
    for (const link of panel.querySelectorAll("[data-invalid]")) {
      document.getElementById(link.hash.slice(1))?.setAttribute("aria-invalid", "true");
    }
    panel.scrollIntoView({ block: "nearest" });
  });

  document.addEventListener("htmx:beforeOnLoad", (event) => {
    const next = event.detail.xhr.getResponseHeader("HX-Redirect");
    if (next?.includes("login/")) {
      event.preventDefault();
      report("Your login has expired. Log in from another tab, then press the button again.");
    } else if (next) {
      unsaved = false;
    }
  });
  document.addEventListener("htmx:responseError", ({ detail }) =>
    report(`That failed (error ${detail.xhr.status}). Your form is untouched; try again.`),
  );
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

  offerTags();
}

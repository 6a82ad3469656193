// What every page needs: CSRF for htmx, word of a failed request, the account menu.
{
  const trouble = document.getElementById("trouble");
  const report = (text) => Object.assign(trouble, { textContent: text, hidden: false });

  // The cookie is read afresh, because logging in from another tab replaces the token.
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.headers["X-CSRFToken"] = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
    detail.formData.delete("csrfmiddlewaretoken");
  });
  document.addEventListener("htmx:beforeRequest", () => (trouble.hidden = true));
  document.addEventListener("htmx:sendError", () =>
    report("The site cannot be reached. Your text is kept; try again when you are back online."),
  );
  document.addEventListener("htmx:responseError", ({ detail }) =>
    report(`That failed (error ${detail.xhr.status}). Your text is kept; reload and try again.`),
  );

  const menu = document.querySelector(".menu");
  document.addEventListener("click", ({ target }) => {
    if (menu && !menu.contains(target)) menu.open = false;
  });
  menu?.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") menu.open = false;
  });

  const zone = document.querySelector("input[type=hidden][name=time_zone]");
  if (zone) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

// The duel game's forms: a figure to aim at, and portraits to tap.
{
  // A page may have many of them, so each asks for previews only once it is touched.
  document.addEventListener("input", ({ target }) => target.closest(".duel-form")?.setAttribute("data-preview", ""), true);

  document.addEventListener("click", ({ target, detail }) => {
    const aim = target.dataset?.aim;
    if (aim) target.closest("form").querySelector(`[name=aim][value=${aim}]`).click();
    // The GM can undo, so needs no second tap. Arrow keys also click, but with no `detail`.
    if (detail && target.matches(".duel-at-once [name=opponent]")) setTimeout(() => target.form.requestSubmit());
  });
}

// Plain HTTP has no clipboard API, but a selection can still be copied.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-copy-link]")) return;
  target.parentElement.querySelector("input").select();
  if (document.execCommand("copy")) target.textContent = target.dataset.done;
});

// Plain HTTP has no clipboard API. The bookmark moves only if the text was copied.
document.addEventListener("click", (event) => {
  const button = event.target.closest("#post [data-copy]");
  if (!button) return;
  byId(button.dataset.copy).select();
  const copied = document.execCommand("copy");
  button.form.querySelector("[data-uncopied]").hidden = copied;
  if (copied && button.type === "button") button.classList.remove("primary");
  if (copied) button.focus();
  else event.preventDefault();
});

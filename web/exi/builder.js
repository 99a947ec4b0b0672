// A chosen sheet goes with the next preview, which fills in the form from it.
document.addEventListener("change", ({ target }) => {
  const file = target.matches("[data-exi-file]") && target.files[0];
  if (!file) return;
  const reader = new FileReader();
  reader.onload = () => {
    const holder = target.form.elements.$file;
    holder.value = reader.result;
    target.value = "";
    holder.dispatchEvent(new Event("input", { bubbles: true }));
  };
  reader.readAsDataURL(file.slice(0, Number(target.dataset.exiFile) + 1));
});

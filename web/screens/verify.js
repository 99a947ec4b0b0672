// The answer is a line of JSON for each step of the work.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.getAttribute("id") !== "verify") return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  const bar = form.querySelector("progress");
  form.setAttribute("aria-busy", "true");
  bar.removeAttribute("value");
  bar.hidden = false;
  clearComplaints(form);
  fillIn(form, { findings: "" });
  try {
    const answer = await send(form, new FormData(form));
    if (!answer.ok) return complain(form, await answer.json());
    const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
    let [rest, step] = ["", {}];
    for (let read; !(read = await reader.read()).done; ) {
      const lines = (rest + read.value).split("\n");
      rest = lines.pop();
      if (lines.length) step = JSON.parse(lines.pop());
      if (step.done) bar.value = step.done;
    }
    if (!step.html) throw new Error("broke off");
    fillIn(form, { findings: step.html });
  } catch {
    complain(form, { detail: form.dataset.broken });
  } finally {
    bar.hidden = true;
    form.removeAttribute("aria-busy");
  }
});

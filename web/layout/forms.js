// Forms are sent in the background, so that what was typed outlasts a refusal or a lost connection.
// Controls named `$…` are for the server's form handling, and are no field of a move.
// An answer is `{ done, notice, go }`, `{ parts }` to put into the form, or a problem with its `field`.
"use strict";

const send = (form, body) =>
  fetch(form.getAttribute("action"), { method: "POST", body, headers: { "X-CSRF-Token": document.body.dataset.csrf } });

function notify(html) {
  byId("notice").firstElementChild.innerHTML = html ?? "";
  byId("notice").hidden = !html;
}

function fillIn(form, parts = {}) {
  for (const [name, html] of Object.entries(parts)) {
    const part = form.querySelector(`[data-part="${name}"]`);
    const fresh = document.createElement("div");
    fresh.innerHTML = html.trim();
    if (name === "dice") part?.replaceChildren(...fresh.childNodes);
    else if (part) merge(part, fresh);
  }
  if (parts.dice) form.elements.$face.focus();
  document.dispatchEvent(new Event("shown"));
}

/** Beside the field that it is about, or else at the form's end. */
function complain(form, { detail, field = "" }) {
  const about = (name) => name === field || field.startsWith(`${name}.`);
  const holder = [...form.querySelectorAll("[data-field]")].find((each) => about(each.dataset.field));
  if (!holder) {
    form.querySelector(":scope > [data-error]").textContent = detail;
    return;
  }
  const line = Object.assign(document.createElement("p"), { className: "error", role: "alert", textContent: detail });
  holder.append(line);
  holder.closest("details")?.setAttribute("open", "");
  holder.querySelector("input:not([type=hidden]), select, textarea")?.focus();
}

function clearComplaints(form) {
  for (const each of form.querySelectorAll(".field > .error")) each.remove();
  form.querySelector(":scope > [data-error]").textContent = "";
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  // While it is dirty it keeps its key, so sending it again records it once.
  form.dataset.dirty = "";
  form.setAttribute("aria-busy", "true");
  form.previews = (form.previews ?? 0) + 1;
  try {
    const answer = await (await send(form, new FormData(form, event.submitter))).json();
    byId("offline").hidden = true;
    clearComplaints(form);
    if (answer.done) await finish(form, answer);
    else if (answer.parts) fillIn(form, answer.parts);
    else complain(form, answer);
  } catch {
    byId("offline").hidden = false;
  } finally {
    form.removeAttribute("aria-busy");
  }
});

async function finish(form, { notice, go }) {
  if (go) {
    sessionStorage.notice = notice;
    location.assign(go);
    // It stays busy until the page has gone.
    await new Promise((resolve) => addEventListener("pageshow", resolve));
  }
  delete form.dataset.dirty;
  form.reset();
  notify(go ? "" : notice);
  await refresh();
}

async function preview(form) {
  if (form.hasAttribute("aria-busy") || form.querySelector(".field > .error")) return;
  const body = new FormData(form);
  for (const [name, value] of [...body]) if (value instanceof File) body.delete(name);
  body.set("$preview", "True");
  const number = (form.previews = (form.previews ?? 0) + 1);
  const answer = await send(form, body).then((each) => each.json()).catch(() => ({}));
  if (number === form.previews) fillIn(form, answer.parts);
}

document.addEventListener("input", ({ target: { form, name } }) => {
  if (form?.getAttribute("method") !== "post") return;
  form.dataset.dirty = "";
  if (name === "$face") return;
  clearComplaints(form);
  form.querySelector('[data-part="dice"]')?.replaceChildren();
  form.previews = (form.previews ?? 0) + 1;
  clearTimeout(form.pause);
  if ("preview" in form.dataset) form.pause = setTimeout(preview, 250, form);
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-dismiss]")) notify("");
  const { lang } = target.closest("[data-lang]")?.dataset ?? {};
  if (!lang) return;
  document.cookie = `lang=${lang}; path=/; max-age=31536000; samesite=lax`;
  location.reload();
});

document.addEventListener("keydown", (event) => event.key === "Escape" && notify(""));

addEventListener("DOMContentLoaded", () => {
  notify(sessionStorage.notice);
  sessionStorage.removeItem("notice");
  document.querySelectorAll("form[data-preview]").forEach(preview);
});

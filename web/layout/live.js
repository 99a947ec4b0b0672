// A page follows the ledger: on any news it is read again, and merged into what is shown.
"use strict";

const byId = (id) => document.getElementById(id);

/** Make `shown` like `fresh`, in place, so that focus, scrolling and what was typed all stay. */
function merge(shown, fresh) {
  const stays = (node) => node.matches?.("form[data-dirty], [data-keep]");
  let next = shown.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    const id = wanted.getAttribute?.("id");
    let own = next;
    if (id) own = [...shown.children].find((each) => each.getAttribute("id") === id);
    else while (own?.getAttribute?.("id")) own = own.nextSibling;
    if (own?.nodeName !== wanted.nodeName || own.getAttribute?.("name") !== wanted.getAttribute?.("name")) {
      shown.insertBefore(wanted, next);
      continue;
    }
    if (own === next) next = next.nextSibling;
    else shown.insertBefore(own, next);
    if (own.nodeType !== Node.ELEMENT_NODE) own.nodeValue = wanted.nodeValue;
    else if (!stays(own)) mergeElement(own, wanted);
  }
  while (next) {
    const gone = next;
    next = next.nextSibling;
    gone.remove();
  }
}

function mergeElement(own, wanted) {
  // Whether a fold is open is up to the reader.
  const untouched = own.nodeName === "DETAILS" ? ["open"] : [];
  for (const name of new Set([...own.getAttributeNames(), ...wanted.getAttributeNames()])) {
    if (untouched.includes(name) || own.getAttribute(name) === wanted.getAttribute(name)) continue;
    if (wanted.hasAttribute(name)) own.setAttribute(name, wanted.getAttribute(name));
    else own.removeAttribute(name);
  }
  // A picker keeps what was picked, and so does a chip, as long as it is still on offer.
  const picked = own.nodeName === "SELECT" ? own.value : null;
  const chip = ({ name, value }) => `${name}=${value}`;
  const ticked = own.nodeName === "FIELDSET" && [...own.querySelectorAll("input:checked")].map(chip);
  merge(own, wanted);
  if (picked && [...own.options].some((each) => each.value === picked)) own.value = picked;
  if (!ticked.length) return;
  // A group that has only now appeared keeps what the server ticked.
  const kept = [...own.querySelectorAll("input")].filter(({ name }) => ticked.some((each) => each.startsWith(`${name}=`)));
  for (const each of kept) each.checked = ticked.includes(chip(each));
}

let reading = null;
let readAgain = false;

/** One reading at a time. News that comes meanwhile gets one more. */
function refresh() {
  readAgain = Boolean(reading);
  reading ??= readPage().finally(() => {
    reading = null;
    if (readAgain) return refresh();
  });
  return reading;
}

async function readPage() {
  try {
    const answer = await fetch(location.href, { headers: { Accept: "text/html" } });
    if (answer.status >= 429) throw new Error("try again");
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
    document.title = fresh.title;
    Object.assign(document.body.dataset, fresh.body.dataset);
    merge(byId("frame"), fresh.getElementById("frame"));
    byId("offline").hidden = true;
    if (answer.status === 401) delete document.body.dataset.events;
    document.dispatchEvent(new Event("shown"));
  } catch {
    byId("offline").hidden = false;
    setTimeout(refresh, 2000);
  }
}

let stream = null;

/** A browser has six connections to a server, so a hidden tab gives its own up and asks now and then. */
function listen() {
  stream?.close();
  const { dataset } = document.body;
  if (document.hidden || !dataset.events) return;
  stream = new EventSource(dataset.events);
  stream.onmessage = (event) => {
    const { size, requests } = JSON.parse(event.data);
    if (String(size) !== dataset.size || requests !== dataset.requests) refresh();
  };
  stream.onerror = () => {
    stream.close();
    setTimeout(() => refresh().then(listen), 1000);
  };
}

document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=31536000; samesite=lax`;
listen();
addEventListener("pagehide", () => stream?.close());
addEventListener("pageshow", (event) => event.persisted && listen());
addEventListener("online", listen);
document.addEventListener("visibilitychange", listen);
setInterval(() => document.hidden && document.body.dataset.events && refresh(), 20000);
addEventListener("DOMContentLoaded", () => document.dispatchEvent(new Event("shown")));

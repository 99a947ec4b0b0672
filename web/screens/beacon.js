// A call's countdown. A player's browser keeps the call's checkpoint, with the time on its own clock.
{
  const MOST = 500;
  const key = `calls-${location.pathname.split("/")[2]}`;
  const kept = () => JSON.parse(localStorage.getItem(key) ?? "[]");
  const sizeOf = (note) => Number(note.split("\n")[1]);
  let left, deadline;

  /** By the server's clock, which is the one that draws. */
  function tick() {
    const card = byId("call");
    if (!card) return;
    if (left !== card.dataset.left) deadline = performance.now() + 1000 * (left = card.dataset.left);
    const seconds = Math.ceil((deadline - performance.now()) / 1000);
    const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
    const clock = card.querySelector(".call-clock");
    const text = `${hours ? `${hours}:` : ""}${rest.map((each) => String(each).padStart(2, "0")).join(":")}`;
    clock.textContent = seconds > 0 ? text : clock.dataset.late;
    clock.classList.toggle("late", seconds <= 0);
  }

  /** The first sight of each checkpoint counts: a later one may cover more of the call. */
  function keep({ dataset }) {
    const [calls, note] = [kept(), JSON.parse(dataset.note)];
    if (calls.some((each) => each.note === note)) return;
    const call = { note, round: dataset.round, seen: new Date().toISOString() };
    localStorage.setItem(key, JSON.stringify([...calls.slice(1 - MOST), call]));
  }

  function tell(line) {
    const { round, due, from = 0, before = Infinity } = line.parentElement.dataset;
    const call = kept().find((each) => each.round === round && sizeOf(each.note) >= from && sizeOf(each.note) < before);
    if (!call) return;
    const [words, link] = line.children;
    const inTime = Date.parse(call.seen) < Date.parse(due);
    const time = new Date(call.seen).toLocaleString(document.documentElement.lang);
    words.textContent = line.dataset[inTime ? "before" : "after"].replace("{time}", time);
    words.className = inTime ? "good" : "bad";
    const text = `${line.dataset.heading.replace("{time}", `${time} (${call.seen})`)}\n\n${call.note}`;
    link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    link.download = `call-${sizeOf(call.note)}.txt`;
    line.hidden = false;
  }

  setInterval(tick, 250);
  document.addEventListener("shown", () => {
    tick();
    try {
      if (document.querySelector("#call > .call-kept")) keep(byId("call"));
      document.querySelectorAll(".call-kept").forEach(tell);
    } catch {
      // A browser may have no storage, or no room.
    }
  });
}

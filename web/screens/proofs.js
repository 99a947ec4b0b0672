// A player's browser keeps the checkpoints that it has seen, and can save them to a file.
{
  const MOST = 200;
  const [, , campaign, tag] = location.pathname.split("/");
  const key = `checkpoints-${campaign}`;
  const kept = () => JSON.parse(localStorage.getItem(key) ?? "[]");
  let asked, pause;

  /** When there are too many, every other one goes, but never the first or the last. */
  function keep(note) {
    const notes = kept();
    if (notes.includes(note)) return;
    const fewer = notes.length < MOST ? notes : notes.filter((_, place) => place % 2 === 0);
    localStorage.setItem(key, JSON.stringify([...fewer, note]));
  }

  /** At once, and then at most every five seconds, however fast the moves come. */
  async function ask() {
    const { size } = document.body.dataset;
    if (pause || size === asked) return;
    pause = setTimeout(() => ((pause = null), ask()), 5000);
    const answer = await fetch(`/c/${campaign}/${tag}/proofs/checkpoint`).catch(() => null);
    if (answer) asked = size;
    if (answer?.ok) keep(await answer.text());
    offer();
  }

  function offer() {
    const link = byId("save-checkpoints");
    const calls = JSON.parse(localStorage.getItem(`calls-${campaign}`) ?? "[]");
    const timed = new Map(calls.map(({ note, seen }) => [note, `${seen}\n${note}`]));
    const notes = link ? [...new Set([...kept(), ...timed.keys()])].map((note) => timed.get(note) ?? note) : [];
    if (!notes.length) return;
    link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(notes.join("\n"))}`;
    byId("checkpoints-kept").hidden = false;
    byId("checkpoints-kept").lastElementChild.textContent = notes.length;
  }

  document.addEventListener("shown", () => {
    if (!document.body.dataset.events || /^(gm$|as-)/.test(tag)) return;
    // A browser may have no storage, or no room. The link then saves today's checkpoint alone.
    ask().then(offer).catch(() => {});
  });
}

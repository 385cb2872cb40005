// Asks for this page again, less and less often, and swaps in what it says.
// The server does all the wording, and an attempt that fails changes none of it.

const stale = document.getElementById("stale");
const giveUpAt = Date.now() + 60 * 60_000;
const shown = () => document.getElementById("progress");
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Writing the same words again would make a screen reader repeat them.
function note(words) {
  if (stale.textContent !== words) stale.textContent = words;
}

// Returns how long the server asks us to stay away, in milliseconds.
async function refresh() {
  const response = await fetch(shown().dataset.next, { cache: "no-store", signal: AbortSignal.timeout(15_000) }).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => "") : "";
  const page = new DOMParser().parseFromString(html, "text/html");
  const latest = page.getElementById("progress");
  // The server learns the sale's language with the sale, and the rest of the page has to follow.
  if (latest && page.documentElement.lang !== document.documentElement.lang) location.replace(shown().dataset.next);
  if (latest && latest.dataset.state !== shown().dataset.state) shown().replaceWith(latest);
  note(latest ? "" : stale.dataset.failed);
  return 1000 * Number(response?.headers.get("Retry-After")) || 0;
}

async function watch() {
  let asked = 0;
  for (let pause = 700; "open" in shown().dataset; pause = Math.min(pause * 1.5, 30_000)) {
    if (Date.now() > giveUpAt) return note(stale.dataset.stopped);
    await sleep(Math.max(pause, asked));
    asked = await refresh();
  }
  document.getElementById("again").hidden = true;
}

watch();

// Sends each of the page's email forms as JSON. A reply with a url is followed; any
// other success shows the #accepted template; a refusal shows its sentence, and
// the template named after its reason, or else its code, if the page has one.

function template(id) {
  return document.getElementById(id)?.content?.cloneNode(true) ?? "";
}

async function send(form) {
  const { email, kind, quantity } = form.elements;
  try {
    const response = await fetch(form.action, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ email: email.value, kind: kind?.value, quantity: quantity?.valueAsNumber }),
      signal: AbortSignal.timeout(30_000),
    });
    const reply = await response.json();
    if (response.ok || reply.error) return reply;
  } catch {
    // No answer, or a proxy's error page.
  }
  return { error: "We could not reach the shop. Check your connection and try again." };
}

// An empty quantity would be sent as null, which the server reads as one.
function check({ email, quantity }) {
  if (quantity && !quantity.validity.valid) {
    return { error: `Enter a quantity from 1 to ${quantity.max}.`, code: "invalid_quantity" };
  }
  if (email.value === "") return { error: "Enter your email address.", code: "invalid_email" };
}

function enable(form) {
  const fields = { invalid_email: form.elements.email, invalid_quantity: form.elements.quantity };
  const button = form.querySelector("button");
  const problem = form.querySelector("[role=alert]");
  const result = form.querySelector("[role=status]");
  const label = button.textContent;
  let busy = false;

  // aria-disabled, because a disabled button would lose the keyboard's focus.
  function setBusy(now) {
    busy = now;
    button.ariaDisabled = String(now);
    button.textContent = now ? button.dataset.busy : label;
  }

  function refuse({ error, code, reason }) {
    // The server's sentence for this code is for developers.
    if (code === "unknown_kind") error = "This is no longer on sale. Reload the page to see what is.";
    problem.replaceChildren(error, template(reason ?? code));
    if (fields[code]) {
      fields[code].ariaInvalid = "true";
      fields[code].focus();
    }
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    problem.replaceChildren();
    result?.replaceChildren();
    for (const field of form.elements) field.ariaInvalid = null;
    const mistake = check(form.elements);
    if (mistake) return refuse(mistake);

    setBusy(true);
    const reply = await send(form);
    if (reply.url) return location.assign(reply.url); // Busy until the page is gone.
    setBusy(false);
    if (reply.error) refuse(reply);
    else result?.replaceChildren(template("accepted"));
  });

  // The back button can restore the page just as it was left, which is busy.
  addEventListener("pageshow", (event) => event.persisted && setBusy(false));
  button.disabled = false;
}

for (const form of document.forms) enable(form);

// Sends each of the page's forms as JSON. A reply with a url is followed, and any other
// success shows the form's template data-after="accepted", or the one that its button names
// in data-accepted. A refusal shows its sentence.
// A template that is named after its reason, or else its code, goes after that sentence
// (data-after) or in its place (data-instead). All the words are in the page.

async function send(url, request) {
  try {
    const response = await fetch(url, {
      method: "POST",
      // A rate limit refuses before the body is read, so the header names the language too.
      headers: { "Content-Type": "application/json", ...(request.locale && { "Accept-Language": request.locale }) },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(30_000),
    });
    const reply = await response.json();
    if (response.ok || reply.error) return reply;
  } catch {
    // No answer, or a proxy's error page.
  }
  return { code: "unreachable" };
}

// An empty quantity would be sent as null, which the server reads as one.
function check({ email, quantity, token }) {
  if (quantity && !quantity.validity.valid) return { code: "invalid_quantity", reason: "no_quantity" };
  if (email?.value === "") return { code: "invalid_email", reason: "no_email" };
  if (token?.value.trim() === "") return { code: "no_token" };
}

// The server has written a sentence with a long number, such as "1.111.111.111,11".
// The total's digits take the places of those ones, from the right.
function totalOf(quantity, { amount, decimals, sentence, number, digits }) {
  const glyphs = [...digits];
  const places = [...number];
  const left = [...String(amount * quantity).padStart(Number(decimals) + 1, "0")];
  let written = "";
  while (left.length > 0 && places.length > 0) {
    const place = places.pop();
    written = (place === glyphs[1] ? glyphs[left.pop()] : place) + written;
  }
  return sentence.replace(number, written);
}

function showTotal({ quantity, total }) {
  if (total) total.value = quantity.validity.valid ? totalOf(quantity.valueAsNumber, total.dataset) : "";
}

function enable(form) {
  const { email, token, quantity, product, kind, currency, locale } = form.elements;
  const fields = { invalid_email: email, invalid_quantity: quantity, no_token: token, no_license: token };
  const problem = form.querySelector("[role=alert]");
  const result = form.querySelector("[role=status]");
  const template = (place, name) => form.querySelector(`template[data-${place}~="${name}"]`)?.content.cloneNode(true);
  let busy = null; // The button that was pressed, and its label.

  // aria-disabled, because a disabled button would lose the keyboard's focus.
  function begin(button) {
    busy = { button, label: button.textContent };
    button.ariaDisabled = "true";
    button.textContent = button.dataset.busy;
  }

  function end() {
    if (!busy) return;
    busy.button.ariaDisabled = "false";
    busy.button.textContent = busy.label;
    busy = null;
  }

  function refuse({ error, code, reason }) {
    const name = reason ?? code;
    problem.replaceChildren(template("instead", name) ?? error, template("after", name) ?? "");
    if (fields[code]) {
      fields[code].ariaInvalid = "true";
      fields[code].focus();
    }
  }

  async function press(button) {
    if (busy) return;
    const trial = "trial" in button.dataset;
    const additional = "additional" in button.dataset;
    if (!additional) problem.replaceChildren(); // That button is inside it.
    result?.replaceChildren();
    for (const field of form.elements) field.ariaInvalid = null;
    const mistake = check(trial ? { email } : form.elements);
    if (mistake) return refuse(mistake);

    begin(button);
    const reply = await send(button.getAttribute("formaction") ?? form.action, {
      email: email?.value,
      token: token?.value,
      product: product?.value,
      kind: kind?.value,
      quantity: trial ? undefined : quantity?.valueAsNumber,
      additional: additional || undefined,
      currency: trial ? undefined : (button.dataset.currency ?? currency?.value),
      locale: locale?.value,
    });
    if (reply.url) return location.assign(reply.url); // Busy until the page is gone.
    end();
    if (reply.error || reply.code) refuse(reply);
    else result?.replaceChildren(template("after", button.dataset.accepted ?? "accepted"));
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    press(event.submitter ?? form.querySelector("button:not([type=button])"));
  });

  // "Buy another" is no submit button, or pressing Enter twice would buy a second licence.
  problem.addEventListener("click", ({ target }) => target.matches("[data-additional]") && press(target));

  form.addEventListener("input", () => {
    showTotal(form.elements);
    // That offer was for the address and the quantity as they were.
    if (problem.querySelector("[data-additional]")) problem.replaceChildren();
  });

  // The back button can restore the page just as it was left, which is busy, or only what was typed.
  addEventListener("pageshow", (event) => {
    if (event.persisted) end();
    showTotal(form.elements);
  });
  showTotal(form.elements);
  for (const button of form.querySelectorAll("button")) button.disabled = false;
}

for (const form of document.forms) enable(form);

// Sends each of the page's forms as JSON. A reply with a url is followed, and any other
// success shows the form's template data-after="accepted", or the one that its button names
// in data-accepted. A refusal shows its sentence.
// A template that is named after its reason, or else its code, goes after that sentence
// (data-after) or in its place (data-instead).

const reload = "Reload the page to see what is on sale.";

// The server's sentences for these codes are for developers, or do not say that the page is out of date.
const reworded = {
  unknown_kind: `This is no longer on sale. ${reload}`,
  unknown_product: `This is no longer on sale. ${reload}`,
  retired: `This is no longer on sale. ${reload}`,
  not_found: `This is no longer on sale. ${reload}`,
  no_trial: `This trial is no longer offered. ${reload}`,
  too_large: "That is too long. Check what you entered.",
};

async function send(url, request) {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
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
function check({ email, quantity, token }) {
  if (quantity && !quantity.validity.valid) {
    return { error: `Enter a quantity from 1 to ${quantity.max}.`, code: "invalid_quantity" };
  }
  if (email?.value === "") return { error: "Enter your email address.", code: "invalid_email" };
  if (token?.value.trim() === "") return { error: "Enter your licence token.", code: "no_token" };
}

// Multiplies a price such as "£1,250.00", and writes the result in the same way.
function times(price, quantity) {
  return price.replace(/[\d,]+(?:\.(\d+))?$/, (number, fraction = "") => {
    const minorUnits = Number(number.replace(/\D/g, "")) * quantity;
    return (minorUnits / 10 ** fraction.length).toLocaleString("en", { minimumFractionDigits: fraction.length });
  });
}

function showTotal({ quantity, total }) {
  if (total) total.value = quantity.validity.valid ? `Total ${times(total.dataset.price, quantity.valueAsNumber)}` : "";
}

function enable(form) {
  const { email, token, quantity, product, kind } = form.elements;
  const fields = { invalid_email: email, invalid_quantity: quantity, no_token: token, no_license: token };
  const problem = form.querySelector("[role=alert]");
  const result = form.querySelector("[role=status]");
  const template = (place, name) => form.querySelector(`template[data-${place}="${name}"]`)?.content.cloneNode(true);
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
    problem.replaceChildren(template("instead", name) ?? reworded[code] ?? error, template("after", name) ?? "");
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
    });
    if (reply.url) return location.assign(reply.url); // Busy until the page is gone.
    end();
    if (reply.error) refuse(reply);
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

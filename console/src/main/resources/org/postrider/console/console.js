// Conveniences only: every page works without this.
"use strict";

const main = document.getElementById("main");

// Shows only the fields that suit what is chosen. The others are not sent either.
function showChosen(form) {
  const chosen = [...form.querySelectorAll("option:checked")].map((option) => option.dataset.shows);
  for (const part of form.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").some((word) => chosen.includes(word));
    part.querySelectorAll("input, select, textarea").forEach((field) => (field.disabled = part.hidden));
  }
}

let previews = 0;

async function preview(form) {
  const mine = ++previews;
  const answer = await fetch(form.dataset.preview, {method: "POST", body: new URLSearchParams(new FormData(form))});
  const html = await answer.text();
  if (mine === previews && answer.ok && !answer.redirected) {
    document.getElementById("preview").innerHTML = html;
  }
}

// Replacing the page would lose what somebody has typed, ticked, opened or selected, or where their keyboard is.
function isInUse() {
  return document.hidden || main.contains(document.activeElement) || main.dataset.typed
    || main.querySelector("details[open], input:checked") || String(getSelection());
}

async function refresh() {
  try {
    if (!isInUse()) {
      const answer = await fetch(location.href);
      const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
      if (answer.redirected) {
        location.reload();
      } else if (!isInUse()) {
        // A page that tells of an error has no interval of its own, and must be replaced once that is over.
        main.dataset.refresh = answer.ok ? fresh.getElementById("main").dataset.refresh : main.dataset.refresh;
        main.replaceChildren(...fresh.getElementById("main").childNodes);
        document.title = fresh.title;
      }
    }
    main.classList.remove("stale");
  } catch {
    main.classList.add("stale");
  }
  refreshLater();
}

function refreshLater() {
  if (main.dataset.refresh > 0) {
    setTimeout(refresh, 1000 * main.dataset.refresh);
  }
}

document.addEventListener("input", ({target}) => {
  if (target.dataset.all) {
    target.form.querySelectorAll(`input[type=checkbox][name=${target.dataset.all}]`).forEach((box) => (box.checked = target.checked));
  } else if (target.type !== "checkbox") {
    main.dataset.typed = "true";
  }
  showChosen(target.form);
  if (target.form.dataset.preview) {
    preview(target.form);
  }
});

document.querySelectorAll("form").forEach(showChosen);
document.querySelector("button[name=preview]")?.remove();
refreshLater();

const [shown, open, file] = ['shown', 'open', 'file'].map((id) => document.getElementById(id));
const main = document.querySelector('main');

/** Where an opened scenario is kept for a reload. */
const OWN = 'dune-classroom-scenario';
const CLICKER_KEYS = ['PageUp', 'PageDown', 'ArrowLeft', 'ArrowRight'];
let own = null;

function show(template, src) {
  const content = document.getElementById(template).content.cloneNode(true);
  if (src) content.firstElementChild.setAttribute('src', src);
  main.replaceChildren(content);
  // The other window follows the table, and no lesson.
  document.getElementById('project').hidden = template !== 'table';
}

function showChosen() {
  const { value } = shown;
  history.replaceState(null, '', `?show=${value}`);
  if (value === 'table' || value === 'projector') show(value);
  else show('lesson', value === 'own' ? URL.createObjectURL(own) : `lessons/${value}.json`);
}

function offerOwn(scenario) {
  own = scenario;
  shown.querySelector('[value=own]').hidden = false;
}

function keepOwn() {
  const reader = new FileReader();
  reader.onload = () => {
    try {
      sessionStorage.removeItem(OWN);
      sessionStorage.setItem(OWN, reader.result);
    } catch {
      // A file too large to keep has to be opened again after a reload.
    }
  };
  reader.readAsDataURL(own);
}

async function reopenOwn() {
  try {
    const kept = sessionStorage.getItem(OWN);
    if (kept) offerOwn(await (await fetch(kept)).blob());
  } catch {
    // Where storage is blocked, there is none.
  }
}

shown.addEventListener('change', showChosen);
open.addEventListener('click', () => file.click());
file.addEventListener('change', async () => {
  // A copy, since a browser reads a picked file only for as long as it is unchanged.
  offerOwn(new Blob([await file.files[0].arrayBuffer()]));
  // The same file can then be opened again after an edit.
  file.value = '';
  shown.value = 'own';
  keepOwn();
  showChosen();
});

// The page is nothing but the lesson, so a clicker works wherever the focus is.
document.addEventListener('keydown', (event) => {
  if (!CLICKER_KEYS.includes(event.key) || main.contains(event.target)) return;
  const { key, altKey, ctrlKey, metaKey } = event;
  const copy = new KeyboardEvent('keydown', { key, altKey, ctrlKey, metaKey, cancelable: true });
  if (main.firstElementChild?.dispatchEvent(copy) === false) event.preventDefault();
});

const wanted = new URLSearchParams(location.search).get('show');
await reopenOwn();
if ([...shown.options].some(({ value, hidden }) => value === wanted && !hidden)) shown.value = wanted;
showChosen();

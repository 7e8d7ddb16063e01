import { tickOff } from './done.js';

const [shown, open, file, link] = ['shown', 'open', 'file', 'link'].map((id) => document.getElementById(id));
const main = document.querySelector('main');

/** Where an opened scenario is kept for a reload. */
const OWN = 'dune-classroom-scenario';
const CLICKER_KEYS = ['PageUp', 'PageDown', 'ArrowLeft', 'ArrowRight'];
/** In characters: what a lesson takes from a link. */
const LONGEST_LINK = 16_000;
let own = null;
let linked = '';

function show(template, src) {
  const content = document.getElementById(template).content.cloneNode(true);
  if (src) content.firstElementChild.setAttribute('src', src);
  main.replaceChildren(content);
  // The other window follows the table, and no lesson.
  document.getElementById('project').hidden = template !== 'table';
}

function showChosen() {
  const { value } = shown;
  history.replaceState(null, '', value === 'linked' ? linked : `?show=${value}`);
  link.hidden = value !== 'own';
  link.textContent = 'Copy a link to it';
  // A lesson with no scenario plays the one in the page's link.
  if (value === 'linked') show('lesson');
  else if (value === 'table' || value === 'projector') show(value);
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

async function linkTo(scenario) {
  const packed = await new Response(scenario.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return `#scenario=${text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

function offerLinked() {
  if (!location.hash.startsWith('#scenario=')) return false;
  linked = location.pathname + location.hash;
  shown.querySelector('[value=linked]').hidden = false;
  shown.value = 'linked';
  return true;
}

link.addEventListener('click', async () => {
  const fragment = await linkTo(own);
  if (fragment.length > LONGEST_LINK) return void (link.textContent = 'It is too long for a link');
  const address = location.origin + location.pathname + fragment;
  try {
    await navigator.clipboard.writeText(address);
    link.textContent = 'Copied';
  } catch {
    // Plain http has no clipboard.
    prompt('Copy this link:', address);
  }
});
addEventListener('hashchange', () => offerLinked() && showChosen());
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

tickOff(shown);
const wanted = new URLSearchParams(location.search).get('show');
await reopenOwn();
if ([...shown.options].some(({ value, hidden }) => value === wanted && !hidden)) shown.value = wanted;
offerLinked();
showChosen();

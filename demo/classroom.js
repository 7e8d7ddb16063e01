const [shown, open, file] = ['shown', 'open', 'file'].map((id) => document.getElementById(id));
const main = document.querySelector('main');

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
  else show('lesson', `lessons/${value}.json`);
}

shown.addEventListener('change', showChosen);
open.addEventListener('click', () => file.click());
file.addEventListener('change', () => {
  shown.value = 'own';
  show('lesson', URL.createObjectURL(file.files[0]));
  // The same file can then be opened again after an edit.
  file.value = '';
});

const wanted = new URLSearchParams(location.search).get('show');
if ([...shown.options].some(({ value, hidden }) => value === wanted && !hidden)) shown.value = wanted;
showChosen();

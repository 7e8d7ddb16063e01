import { isDone, tickOff } from './done.js';

const [shown, next, count] = ['shown', 'next', 'count'].map((id) => document.getElementById(id));
const options = [...shown.options];

function show(option) {
  option.selected = true;
  history.replaceState(null, '', `?show=${option.value}`);
  document.querySelector('dune-lesson').setAttribute('src', `lessons/${option.value}.json`);
}

/** The first one from that place on that is not done, or else the one at that place. */
function openFrom(place) {
  const ahead = [...options.slice(place), ...options.slice(0, place)];
  return ahead.find((option) => !isDone(option)) ?? ahead[0];
}

tickOff(shown, () => (count.textContent = `${options.filter(isDone).length} of ${options.length} done`));
shown.addEventListener('change', () => show(shown.selectedOptions[0]));
next.addEventListener('click', () => show(openFrom(shown.selectedIndex + 1)));

const wanted = new URLSearchParams(location.search).get('show');
show(options.find(({ value }) => value === wanted) ?? openFrom(0));

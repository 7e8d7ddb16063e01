// Ticks off the lessons and puzzles that this browser has finished, in the list from which they are chosen.
const KEY = 'dune-demo-done';

function stored() {
  try {
    return [...JSON.parse(localStorage.getItem(KEY))];
  } catch {
    // Nothing is stored yet, or storage is blocked.
    return [];
  }
}

export const isDone = (option) => option.label !== option.text;

/** Each option's value names a scenario. `onTick` is called once the ticks are up to date. */
export function tickOff(list, onTick = () => {}) {
  function show(done) {
    for (const option of list.options) if (done.includes(option.value)) option.label = `✓ ${option.text}`;
    onTick();
  }

  function finish() {
    // A scenario of one's own has no name to be known by.
    if ('own' in list.selectedOptions[0].dataset) return;
    const done = [...new Set([...stored(), list.value])];
    show(done);
    try {
      localStorage.setItem(KEY, JSON.stringify(done));
    } catch {
      // The tick then lasts for this visit.
    }
  }

  for (const name of ['dune-solved', 'dune-finished']) document.addEventListener(name, finish);
  show(stored());
}

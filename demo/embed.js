const FACTIONS = {
  atreides: 'Atreides',
  'bene-gesserit': 'Bene Gesserit',
  emperor: 'Emperor',
  fremen: 'Fremen',
  guild: 'Guild',
  harkonnen: 'Harkonnen',
};

const form = document.querySelector('form');
const byId = (id) => document.getElementById(id);

for (const [faction, name] of Object.entries(FACTIONS)) {
  const select = Object.assign(document.createElement('select'), { name: faction });
  select.append(new Option('Person', 'person'), new Option('Bot', 'bot'), new Option('Out', 'out'));
  select.value = faction === 'atreides' ? 'person' : 'bot';
  const label = document.createElement('label');
  label.append(`${name} `, select);
  byId('factions').append(label);
}

/** The elements that the form asks for, each as its tag and its attributes. */
function chosen() {
  const data = new FormData(form);
  const seated = (...roles) => Object.keys(FACTIONS).filter((faction) => roles.includes(data.get(faction)));
  const roster = { factions: seated('person', 'bot').join(' '), seat: seated('person').join(' ') || 'none' };
  const parts = data.getAll('parts');
  const values = Object.entries({
    id: parts.length > 0 && 'dune',
    ...(!data.has('lobby') && roster),
    ...Object.fromEntries(
      ['rules', 'modules', 'bots', 'seed', 'theme'].map((name) => [name, data.getAll(name).join(' ')]),
    ),
  }).filter(([, value]) => value);
  const flags = data.getAll('flags').map((name) => [name, '']);
  return [['dune-table', [...values, ...flags]], ...parts.map((tag) => [tag, [['for', 'dune']]])];
}

function markupOf([tag, attributes]) {
  const written = attributes.map(([name, value]) => (value ? `${name}="${value}"` : name));
  const opening = written.length > 2 ? `\n  ${written.join('\n  ')}\n` : written.map((each) => ` ${each}`).join('');
  return `<${tag}${opening}></${tag}>`;
}

function update() {
  byId('factions').disabled = form.elements.lobby.checked;
  const seated = Object.keys(FACTIONS).filter((faction) => form.elements[faction].value !== 'out');
  const lines = ['<script type="module" src="dist/dune-table.js"></script>', ...chosen().map(markupOf)];
  byId('snippet').textContent = lines.join('\n');
  byId('status').textContent = seated.length < 2 && !form.elements.lobby.checked ? 'A game needs two factions.' : '';
}

/** On request only, since each new set of options stores a new game in this browser. */
function tryIt() {
  const elements = chosen().map(([tag, attributes]) => {
    const element = document.createElement(tag);
    for (const [name, value] of attributes) element.setAttribute(name, value);
    return element;
  });
  const [table] = elements;
  table.gameId = JSON.stringify([table.factions, table.seat, table.rules, table.modules, table.bots, table.seed]);
  byId('preview').replaceChildren(...elements);
  table.scrollIntoView();
}

async function copy() {
  try {
    await navigator.clipboard.writeText(byId('snippet').textContent);
    byId('status').textContent = 'Copied.';
  } catch {
    getSelection().selectAllChildren(byId('snippet'));
    byId('status').textContent = 'It is selected: press Ctrl+C to copy it.';
  }
}

form.addEventListener('input', update);
form.addEventListener('submit', (event) => event.preventDefault());
byId('try').addEventListener('click', tryIt);
byId('copy').addEventListener('click', copy);
update();

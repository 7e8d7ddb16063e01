// The build bundles this script, so that its lists are the game's own.
import '../src/packs/index.js';
import { CLASSIC_FACTIONS, MOST_SEATS } from '../src/engine/ids.js';
import { without } from '../src/engine/lists.js';
import { FACTIONS, MODULES, packWith } from '../src/engine/packs/box.js';
import { askingFor, needsAdvanced, withDecks } from '../src/engine/packs/choosing.js';
import { contradict } from '../src/engine/packs/house-rules.js';
import { LIMITS } from '../src/engine/setup/options.js';
import { rules as house } from '../src/packs/house-rules/rules/index.js';
import { lookMarkup, resetLook, showLook } from './embed-look.js';

const form = document.querySelector('form');
const byId = (id) => document.getElementById(id);

for (const faction of FACTIONS) {
  const select = Object.assign(document.createElement('select'), { name: faction });
  select.append(new Option('Person', 'person'), new Option('Bot', 'bot'), new Option('Out', 'out'));
  select.value = faction === FACTIONS[0] ? 'person' : CLASSIC_FACTIONS.includes(faction) ? 'bot' : 'out';
  const label = document.createElement('label');
  label.append(`${packWith(faction).name} `, select);
  byId('factions').append(label);
}

function addBox(name, value, text, title = '') {
  const box = Object.assign(document.createElement('input'), { type: 'checkbox', name, value });
  const label = Object.assign(document.createElement('label'), { title });
  label.append(box, ` ${text}`);
  byId(name).append(label);
  return box;
}

const moduleBoxes = MODULES.map((id) => addBox('modules', id, packWith(id).name));
const houseRules = house.house.filter(({ option }) => !option);
for (const { id, name, blurb } of houseRules) addBox('house-rules', id, name, blurb);

const HANDICAPS = ['spice', 'forces', 'tanks'];

for (const faction of FACTIONS) {
  const row = Object.assign(document.createElement('fieldset'), { name: `handicap-${faction}` });
  row.append(Object.assign(document.createElement('legend'), { textContent: `${packWith(faction).name} start with` }));
  for (const part of HANDICAPS) {
    const [min, max] = LIMITS[part];
    const label = document.createElement('label');
    const input = Object.assign(document.createElement('input'), {
      type: 'number',
      name: `${faction}-${part}`,
      min,
      max,
    });
    label.append({ spice: 'Spice ', forces: 'Forces on the board ', tanks: 'In the Tanks ' }[part], input);
    row.append(label);
  }
  byId('handicaps').append(row);
}

/** The factions with one of these roles. Where the visitor chooses, there are none. */
const seated = (...roles) =>
  form.elements.lobby.checked ? [] : FACTIONS.filter((faction) => roles.includes(form.elements[faction].value));

/** The modules that have been ticked or unticked by hand. Any other is on if a seated faction brings it. */
const decided = new Set();

function fitModules({ target }) {
  if (target.name === 'modules') decided.add(target);
  const { rules } = form.elements;
  if (needsAdvanced(target.value) && target.checked) rules.value = 'advanced';
  const brought = withDecks(seated('person', 'bot'), []);
  for (const box of moduleBoxes) {
    if (!decided.has(box)) box.checked = brought.includes(box.value);
    if (needsAdvanced(box.value) && rules.value !== 'advanced') box.checked = false;
  }
}

const handicapOf = (faction) =>
  Object.fromEntries(
    HANDICAPS.flatMap((part) => {
      const { value } = form.elements[`${faction}-${part}`];
      return value ? [[part, Number(value)]] : [];
    }),
  );

function houseProblem() {
  const factions = seated('person', 'bot');
  const ids = new FormData(form).getAll('house-rules');
  const ticked = houseRules.filter(({ id }) => ids.includes(id));
  for (const rule of ticked) {
    const other = ticked.find((each) => contradict(rule, each));
    if (other) return `${rule.name} and ${other.name} contradict each other.`;
    if (rule.faction && factions.length > 0 && !factions.includes(rule.faction))
      return `${rule.name} needs this faction: ${packWith(rule.faction).name}.`;
  }
  const wrong = form.querySelector('details input:invalid');
  if (wrong) return `${wrong.parentNode.textContent.trim()}: enter a whole number from ${wrong.min} to ${wrong.max}.`;
  const handicaps = Object.fromEntries(factions.map((faction) => [faction, handicapOf(faction)]));
  const flaw = house.house.map((rule) => rule.flaw?.({ handicaps }, factions)).find(Boolean);
  return flaw ? `${flaw}.` : '';
}

function problem() {
  const [{ length }, { lobby, seed }] = [seated('person', 'bot'), form.elements];
  if (!lobby.checked && length < 2) return 'A game needs two factions.';
  if (length > MOST_SEATS) return `A game has at most ${MOST_SEATS} factions: put some out.`;
  const isSeedSound = !seed.validity.badInput && Number.isSafeInteger(Number(seed.value));
  return isSeedSound ? houseProblem() : 'A seed is a whole number of at most 15 digits.';
}

/** The elements that the form asks for, each as its tag and its attributes. */
function chosen() {
  const data = new FormData(form);
  const factions = seated('person', 'bot');
  const roster = { factions: factions.join(' '), seat: seated('person').join(' ') || 'none' };
  const parts = data.getAll('parts');
  const values = Object.entries({
    id: parts.length > 0 && 'dune',
    ...(!data.has('lobby') && roster),
    rules: data.get('rules'),
    modules: without(askingFor(factions, data.getAll('modules')), withDecks(factions, [])).join(' '),
    'house-rules': data.getAll('house-rules').join(' '),
    handicaps: factions
      .map((faction) => [faction, Object.entries(handicapOf(faction)).map(([part, count]) => `${count} ${part}`)])
      .flatMap(([faction, numbers]) => (numbers.length > 0 ? `${faction}: ${numbers.join(', ')}` : []))
      .join('; '),
    ...Object.fromEntries(
      ['last-turn', 'strongholds-to-win', 'bots', 'seed', 'theme', 'lang'].map((name) => [name, data.get(name)]),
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
  for (const faction of FACTIONS) {
    const row = form.elements[`handicap-${faction}`];
    row.hidden = row.disabled = !seated('person', 'bot').includes(faction);
  }
  const lines = [
    '<script type="module" src="dist/dune-table.js"></script>',
    ...lookMarkup(),
    ...chosen().map(markupOf),
  ];
  showLook(byId('preview'));
  byId('snippet').textContent = lines.join('\n');
  byId('status').textContent = problem();
  byId('copy').disabled = byId('try').disabled = problem() !== '';
}

/** On request only, since each new set of options stores a new game in this browser. */
function preview() {
  const elements = chosen().map(([tag, attributes]) => {
    const element = document.createElement(tag);
    for (const [name, value] of attributes) element.setAttribute(name, value);
    return element;
  });
  const [table] = elements;
  const { factions, seat, rules, modules, bots, seed, lastTurn, houseRules: ids, handicaps, strongholdsToWin } = table;
  const terms = [lastTurn, ids, handicaps, strongholdsToWin];
  table.gameId = JSON.stringify([factions, seat, rules, modules, bots, seed, ...(terms.some(Boolean) ? terms : [])]);
  byId('preview').replaceChildren(...elements);
  return table;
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

form.addEventListener('input', fitModules);
form.addEventListener('input', update);
form.addEventListener('submit', (event) => event.preventDefault());
byId('try').addEventListener('click', () => preview().scrollIntoView());
byId('look').addEventListener('input', () => byId('preview').firstChild || problem() || preview());
byId('reset-look').addEventListener('click', () => {
  resetLook();
  update();
});
byId('copy').addEventListener('click', copy);
update();

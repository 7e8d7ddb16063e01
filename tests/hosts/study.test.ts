// Replays of rooms, the demo's puzzles and article, and the snippets of docs/study.md.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { marked } from 'marked';
import { expect, onTestFinished, test } from 'vitest';
import { createRoom, joinRoom } from '../../src/online.js';
import { Person, served, withBrowser } from './people.js';

withBrowser();

const blocks = marked.lexer(readFileSync('docs/study.md', 'utf8')).filter(({ type }) => type === 'code');
const snippet = (wanted) => blocks.find(({ lang }) => lang === wanted).text;

async function setOn(person, element, attribute, value) {
  await person.page
    .locator(element)
    .evaluate((each, [name, text]) => each.setAttribute(name, text), [attribute, value]);
}

test('a room has no odds without hints, and becomes a replay only once it is over', async () => {
  const { url } = await served();
  const position =
    'turn 1; last turn 1; storm 1; Guild: 6 Carthag; Harkonnen: 4 Carthag; battle: Guild v Harkonnen in Carthag';
  const { invite, watch } = await createRoom(url, { position, people: ['guild'], bots: 'easy' });
  const seat = await joinRoom(invite, { seat: 'guild', name: 'Edric' });
  onTestFinished(() => seat.close());
  const [edric, reader] = [await Person.at('desktop', seat.link), await Person.at('desktop', `${url}/replay.html`)];
  const address = watch.replace(url, new URL(reader.page.url()).origin);
  await edric.sees('Seal the plan');
  expect(await edric.page.locator('.odds').count()).toBe(0);
  await setOn(reader, 'dune-replay', 'src', address);
  await reader.sees('This game cannot be shown.');

  for (let kind; (kind = await edric.question()) !== 'end';) if (kind) await edric.answerPlainly(kind);
  await reader.page.reload();
  await setOn(reader, 'dune-replay', 'src', address);
  await setOn(reader, 'dune-replay', 'at', '1 Carthag');
  await reader.sees(/won with the higher total|The totals tie/);
  await edric.press('Review the game');
  await edric.page.locator('dune-review').waitFor();
});

test('the demo remembers a solved puzzle, and its article has the annotated game', async () => {
  const { url } = await served();
  const pupil = await Person.at('phone', `${url}/puzzles.html`);
  await pupil.sees('Your goal as Emperor');
  await pupil.choose('to', 'habbanya-sietch:17');
  await pupil.page.getByRole('button', { name: 'Ship 1' }).press('Enter');
  await pupil.page.getByRole('button', { name: 'No move' }).press('Enter');
  await pupil.sees('1 of 32 done');
  await pupil.page.goto(pupil.page.url().split('?')[0]);
  await Promise.all([pupil.sees('1 of 32 done'), pupil.sees('Your goal as Guild')]);
  await pupil.page.goto(new URL('openings.html#at=move+85&replay=game', pupil.page.url()).href);
  await pupil.sees(/It kills all ten Fremen/);
});

test('the snippets work', async () => {
  const printed = execFileSync('node', ['--input-type=module', '-e', snippet('js')], {
    encoding: 'utf8',
  });
  expect(printed).toMatch(/^0\.\d+\nWins /);
  const { url } = await served();
  const pupil = await Person.at('desktop', `${url}/puzzles.html`);
  await setOn(pupil, 'dune-lesson', 'src', `data:application/json,${encodeURIComponent(snippet('json'))}`);
  await pupil.press('Hint');
  await pupil.press('Show the solution');
  await pupil.sees('That was the free one.');
});

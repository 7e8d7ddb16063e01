// `npm run screenshot`: bots play seeded games up to a battle of the Atreides, and the built demo shows it.
import { context } from 'esbuild';
import { chromium } from 'playwright-core';
import { sizeOf } from '../src/engine/board/groups.js';
import { groupIn } from '../src/engine/board/presence.js';
import { CLASSIC_FACTIONS } from '../src/engine/ids.js';
import { createBot, createGame, type Game, nextMove, type Outcome, play, prompts, view } from '../src/headless.js';
import { fileWith } from '../src/storage/release.js';
import { browserFlags, ensureBrowser } from './launch/browser.mjs';

const SEAT = 'atreides';

function isWorthShowing(game: Game): boolean {
  const table = view(game, SEAT);
  if (table.turn < 2 || !prompts(game, SEAT).some(({ kind }) => kind === 'battle-plan')) return false;
  return sizeOf(groupIn(table, SEAT, table.battle!.territory)) >= 5 && table.players[SEAT].handSize >= 3;
}

function gameInProgress(): Game {
  for (let seed = 1; seed <= 50; seed++) {
    const bots = Object.fromEntries(CLASSIC_FACTIONS.map((seat) => [seat, createBot({ level: 'medium', seed })]));
    let outcome: Outcome = { ok: true, game: createGame({ factions: [...CLASSIC_FACTIONS], rules: 'advanced', seed }) };
    while (outcome.ok && !view(outcome.game).result) {
      if (isWorthShowing(outcome.game)) return outcome.game;
      outcome = play(outcome.game, nextMove(outcome.game, bots)!);
    }
  }
  throw new Error('No game had a battle worth showing.');
}

const bots = Object.fromEntries(
  CLASSIC_FACTIONS.filter((seat) => seat !== SEAT).map((seat) => [seat, 'medium' as const]),
);
const file = fileWith(gameInProgress(), { table: { name: '', people: [SEAT], bots, botSeed: 1 } });

const server = await context({ logLevel: 'silent' });
const browser = await chromium.launch({ executablePath: ensureBrowser(), args: browserFlags() });
try {
  const { port } = await server.serve({ servedir: 'site', host: '127.0.0.1', port: 0 });
  const page = await browser.newPage({
    viewport: { width: 1440, height: 810 },
    colorScheme: 'dark',
    reducedMotion: 'reduce',
  });
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.getByRole('button', { name: 'Saved games' }).click();
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(file) });
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.locator('.wheel').click({ position: { x: 50, y: 10 } });
  for (const card of await page.locator('.slots .pictured:last-child').all()) await card.click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/screenshot.png' });
  console.log('Wrote docs/screenshot.png.');
} finally {
  await browser.close();
  await server.dispose();
}

// `npx tsx scripts/build/icons.ts`: draws the installed demo's icons from demo/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { browserFlags, ensureBrowser } from '../launch/browser.mjs';

// A Home Screen rounds the corners itself and fills clear ones with black, so the picture is enlarged to fill the square.
const square = readFileSync('demo/icon.svg', 'utf8').replace('0 0 32 32', '5 4.8 22 22');
const browser = await chromium.launch({ executablePath: ensureBrowser(), args: browserFlags() });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${square}`);
  await page.screenshot({ path: `demo/icon-${size}.png` });
}
await browser.close();

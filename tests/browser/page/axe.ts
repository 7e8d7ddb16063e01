import 'axe-core/axe.min.js';
import type Axe from 'axe-core';
import { expect } from 'chai';
import { table } from './page.js';

declare const axe: typeof Axe;

export async function expectAccessible(what: string, element: Element = table()) {
  // A theme changes colours and nothing else.
  const colours = { runOnly: ['color-contrast', 'link-in-text-block'] };
  for (const [theme, rules] of Object.entries({ light: {}, dark: colours })) {
    table().theme = theme;
    await table().updateComplete;
    const { violations, passes } = await axe.run(element, { resultTypes: ['violations'], preload: false, ...rules });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect(found, `${what}, ${theme}: ${found.join('\n')}`).to.be.empty;
    expect(passes.map(({ id }) => id)).to.include('color-contrast');
  }
}

import { css, type CSSResult } from 'lit';

/** One sheet that every element has adopted, and that code fetched on demand adds to. */
export const laterStyles = css``;

let added = '';

/** Styles that several packs share are added once. */
export function addStyles(styles: CSSResult): void {
  if (added.includes(styles.cssText)) return;
  laterStyles.styleSheet?.replaceSync((added += styles.cssText));
}

import { css, type CSSResult } from 'lit';

/** One sheet that every element has adopted, and that code fetched on demand adds to. */
export const laterStyles = css``;

let added = '';

export function addStyles(styles: CSSResult): void {
  laterStyles.styleSheet?.replaceSync((added += styles.cssText));
}

import type { CSSResultGroup } from 'lit';
import { formStyles } from '../forms/forms.styles.js';
import { sharedStyles } from '../look/shared.js';
import { playersStyles } from '../panels/players.styles.js';
import { sizeStyles } from './sizes.styles.js';
import { tableStyles } from './table.styles.js';

/** For every element that draws a frame. */
export const frameStyles: CSSResultGroup = [sharedStyles, tableStyles, sizeStyles, formStyles, playersStyles];

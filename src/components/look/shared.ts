import type { CSSResultGroup } from 'lit';
import { artStyles } from '../art/art.styles.js';
import { dialogStyles } from '../inspect/dialog.styles.js';
import { controls } from './controls.js';
import { laterStyles } from './later.js';
import { palette } from './palette.js';
import { standing } from './standing.js';
import { theme } from './theme.js';

export const sharedStyles: CSSResultGroup = [palette, theme, standing, controls, artStyles, dialogStyles, laterStyles];

import { css } from 'lit';
import { addStyles } from '../look/later.js';

// A dialog that holds a `.whole` element covers all of the table.
addStyles(css`
  .veil:has(.whole) {
    grid-template-columns: minmax(0, 1fr);
    align-items: stretch;
    padding: 4px;
  }
  .dialog > .content:has(.whole) {
    flex: 1;
    align-content: stretch;
    min-height: 0;
    padding: 0;
  }
`);

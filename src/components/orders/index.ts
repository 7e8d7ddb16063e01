// Standing orders: their dialog, and preparing a shipment and a move. It is fetched when it is first opened.
import { html } from 'lit';
import { define } from '../define.js';
import type { DrawDialog } from '../table/parts.js';
import { OrdersForm } from './orders-form.js';

define('dune-orders-form', OrdersForm);

export const dialog: DrawDialog = (shell, session) =>
  html`<dune-orders-form .shell=${shell} .session=${session}></dune-orders-form>`;

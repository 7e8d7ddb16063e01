// Standing orders: their dialog, and preparing a shipment and a move. It is fetched when it is first opened.
import { define } from '../define.js';
import { OrdersForm } from './orders-form.js';

define('dune-orders-form', OrdersForm);

import { define } from '../define.js';
import { HouseRulesForm } from './form.js';

export { agreedList } from './list.js';

define('dune-house-rules-form', HouseRulesForm);

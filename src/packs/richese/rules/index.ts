import { inAdvanced, type Rules } from '../../../engine/powers/power.js';
import { auctions } from './auction.js';
import { blackMarket } from './black-market.js';
import { cache } from './cache.js';
import { distrans } from './cards/distrans.js';
import { juiceOfSapho } from './cards/juice-of-sapho.js';
import { nullentropyBox } from './cards/nullentropy-box.js';
import { ornithopter } from './cards/ornithopter.js';
import { portableSnooper } from './cards/portable-snooper.js';
import { residualPoison } from './cards/residual-poison.js';
import { semutaDrug } from './cards/semuta-drug.js';
import { weapons } from './cards/weapons.js';
import { gift } from './gift.js';
import { karamaCache } from './karama-cache.js';
import { lending } from './lending.js';
import { lots } from './lot.js';
import { noFieldShipment } from './no-field-shipment.js';
import { noField } from './no-field.js';

export const rules: Rules = {
  // richese.order.battle.choices: a mirror and the Burner choose before the Poison Tooth, and the other cards after it.
  cards: [noField, weapons, distrans, nullentropyBox, ornithopter, semutaDrug],
  tokens: [residualPoison, portableSnooper, juiceOfSapho],
  factions: [...inAdvanced(blackMarket, karamaCache), cache, auctions, lots, gift, noFieldShipment, lending],
};

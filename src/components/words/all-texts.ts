import { FACTIONS, MODULES } from '../../engine/packs/box.js';
import { ENGLISH } from '../../engine/words/catalogue.js';
import { loadPacks } from '../../loading/load.js';
import './messages.js';

/** It fetches all the code that brings texts of its own. */
export async function allTexts(): Promise<Record<string, string>> {
  await Promise.all([
    loadPacks({ factions: FACTIONS, modules: MODULES, houseRules: [], bots: ['easy', 'hard'] }),
    import('../chart/diagram.js'),
    import('../class/index.js'),
    import('../deals/composer.js'),
    import('../editor/index.js').then(({ ready }) => ready()),
    import('../forms/claim-builder.js'),
    import('../forms/odds.js'),
    import('../game.js'),
    import('../guide/guide.js'),
    import('../house-rules/index.js'),
    import('../inspect/help.js'),
    import('../inspect/inspector.js'),
    import('../lesson/messages.js'),
    import('../marks/tools.js'),
    import('../online/index.js'),
    import('../orders/index.js'),
    import('../replay/index.js'),
    import('../replay/review.js'),
    import('../sharing/index.js'),
    import('../stored/dialogs.js'),
    import('../writer/writer.js'),
  ]);
  return { ...ENGLISH };
}

import { nothing } from 'lit';
import type { Scene } from '../scene.js';
import { auctionStage } from './auction.js';
import { battleStage } from './battle.js';

/** What is going on around a question: the battle or the auction. `isTold` if the question's notes already say it. */
export function stageOf(scene: Scene, isTold = false): unknown {
  const { auction, battle } = scene.view;
  if (battle) return battleStage(scene, battle, isTold);
  return auction && auction.number > 0 ? auctionStage(scene, auction) : nothing;
}

// Telling a person who is looking elsewhere that it is their turn.
import type { Words } from '../words/words.js';
import { say } from './messages.js';
import { wantsSound } from './remembered.js';

/** In milliseconds. One question that follows another is the same turn. */
const SAME_TURN = 1500;

let audio: AudioContext | undefined;

/** A browser lets a page make sounds only from an audio context that a press has woken. */
function wakeAudio(): void {
  audio ??= new AudioContext();
  void audio.resume().catch(() => {});
}

/** Two soft notes. */
function chime(): void {
  if (audio?.state !== 'running') return;
  for (const [at, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + at * 0.12;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.3);
  }
}

export class TurnAlert {
  /** The page's own title, and the one that stands in its place. */
  #titles: [own: string, alert: string] | null = null;
  #endedAt = -Infinity;

  start(): void {
    for (const type of ['pointerup', 'keydown']) addEventListener(type, wakeAudio, true);
  }

  stop(): void {
    for (const type of ['pointerup', 'keydown']) removeEventListener(type, wakeAudio, true);
    this.#end();
  }

  follow(isTurn: boolean, words: Words): void {
    if (!isTurn) return this.#end();
    if (this.#titles) return;
    const own = document.title;
    document.title = say(words, 'online.your-turn', { text: own });
    this.#titles = [own, document.title];
    if (wantsSound() && performance.now() - this.#endedAt > SAME_TURN) chime();
  }

  /** A title that the page has changed meanwhile stays. */
  #end(): void {
    if (!this.#titles) return;
    if (document.title === this.#titles[1]) document.title = this.#titles[0];
    [this.#titles, this.#endedAt] = [null, performance.now()];
  }
}

import type { ReactiveControllerHost } from 'lit';
import type { Hint } from '../../client/hint.js';
import type { Seats } from '../../client/seats.js';
import type { Action } from '../../engine/game.js';
import { quote } from '../../engine/prompts/check.js';
import type { Answer } from '../../engine/prompts/fields.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import type { Sentence } from '../../engine/words/facts.js';
import type { Mistyped } from '../look/stepper.js';
import type { Scene } from '../scene.js';
import { type Asking, optionsOf } from './asking.js';
import { formFor } from './forms.js';

interface Opening {
  deal?: number;
  draft?: Answer;
}

/** What a person has filled in so far. The form and the board both change it. */
export class Answering {
  /** The kind of the optional prompt whose form is open. */
  opened: string | null = null;
  /** An answer that would harm its own seat, until the person confirms it. */
  doubt: { action: Action; warnings: Sentence[] } | null = null;
  /** Why the last answer was not taken. */
  refusal: Sentence | null = null;
  /** What a bot would do, from when it is asked for until the person changes something. */
  hint: Hint | null = null;
  /** By prompt id, so that a half-made plan outlasts a bribe. */
  readonly #drafts = new Map<string, Answer>();
  /** With its field as that then was. If the field changes, its stepper shows the form's own number again. */
  #mistyped: (Mistyped & { name: string; field: string }) | null = null;
  #opening: Opening = {};
  #promptId?: string;
  #isSending = false;
  #showsOdds = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly play: Seats['play'],
    /** A lesson has its own way to show the move. */
    readonly advise?: Seats['hint'],
  ) {}

  /** `deal` says which offer's prompt is meant, and `draft` what its form is to begin with. */
  open(kind: string | null, opening: Opening = {}): void {
    this.opened = kind;
    this.#opening = opening;
    this.host.requestUpdate();
  }

  reset(): void {
    this.#drafts.clear();
    this.opened = this.doubt = this.refusal = this.hint = this.#mistyped = null;
  }

  /** The prompt to show: the optional one that is open, or else the first that the game waits for. */
  ask(scene: Scene, prompts: Prompt[]): Asking | null {
    for (const id of this.#drafts.keys()) if (!prompts.some((each) => each.id === id)) this.#drafts.delete(id);
    const { deal, draft } = this.#opening;
    const optional = prompts.find(
      (each) => !each.required && each.kind === this.opened && (!deal || each.facts.deal === deal),
    );
    if (!optional) this.opened = null;
    else if (draft) this.#drafts.set(optional.id, draft);
    this.#opening = optional ? { deal } : {};
    const prompt = optional ?? prompts.find((each) => each.required);
    if (prompt?.id !== this.#promptId) this.doubt = this.refusal = this.hint = this.#mistyped = null;
    this.#promptId = prompt?.id;
    // Others move while a Nexus is open, and may rule out what was advised.
    const answer = this.hint?.answer;
    if (answer && !quote(scene.view, { seat: prompt!.seat, prompt: prompt!.id, answer }).ok) this.hint = null;
    return prompt ? this.#asking(scene, prompt, prompts) : null;
  }

  async askForHint({ prompt, scene }: Asking): Promise<void> {
    const hint = await this.advise?.(prompt.seat, prompt.id);
    if (!hint?.ok || prompt.id !== this.#promptId) return;
    const { answer } = hint;
    const isPass = !answer || (prompt.secret && answer.reply !== 'play');
    if (!isPass && !formFor(prompt, scene).hasButton?.(answer)) this.#drafts.set(prompt.id, answer);
    this.doubt = this.refusal = this.#mistyped = null;
    this.hint = hint;
    this.host.requestUpdate();
  }

  /** Answers an optional prompt that needs no form. */
  sendTo({ seat, id }: Prompt, answer: Answer): void {
    void this.#play({ seat, prompt: id, answer });
  }

  settleDoubt(isSure: boolean): void {
    if (isSure && this.doubt) void this.#play(this.doubt.action);
    this.doubt = null;
    this.host.requestUpdate();
  }

  #asking(scene: Scene, prompt: Prompt, prompts: Prompt[]): Asking {
    const draft = this.#drafts.get(prompt.id) ?? firstDraft(prompt, scene);
    const { fields, answer } = prompt.form(draft);
    for (const { name, type } of fields) if (type === 'location') answer[name] = draft[name] ?? null;
    const actionOf = (given: Answer): Action => ({ seat: prompt.seat, prompt: prompt.id, answer: given });
    const quoted = quote(scene.view, actionOf(answer));
    const fieldAs = (name: string): string => JSON.stringify(fields.find((field) => field.name === name));
    if (this.#mistyped && this.#mistyped.field !== fieldAs(this.#mistyped.name)) this.#mistyped = null;
    return {
      scene,
      prompt,
      fields,
      answer,
      quote: quoted,
      isUnfinished:
        !this.#drafts.has(prompt.id) ||
        fields.some(
          ({ name, type }) =>
            (type === 'location' && !answer[name]) || (type === 'terms' && !(answer[name] as []).length),
        ),
      label: (name) => scene.words.optional(`prompt/${prompt.kind}/${name}`, prompt.facts),
      set: (changes) => {
        this.#drafts.set(prompt.id, { ...(this.#drafts.get(prompt.id) ?? draft), ...changes });
        this.doubt = this.refusal = this.hint = null;
        if (this.#mistyped && this.#mistyped.name in changes) this.#mistyped = null;
        this.host.requestUpdate();
      },
      mistyped: this.#mistyped,
      odds: this.advise && {
        isOpen: this.#showsOdds,
        open: (isOpen) => {
          this.#showsOdds = isOpen;
          this.host.requestUpdate();
        },
      },
      typing: (name) => ({
        mistyped: this.#mistyped,
        mistype: (mistake) => {
          this.#mistyped = { ...mistake, name, field: fieldAs(name) };
          this.doubt = this.refusal = this.hint = null;
          this.host.requestUpdate();
        },
      }),
      sendAside: (kind, given) => {
        const other = prompts.find((each) => each.kind === kind);
        if (other) this.sendTo(other, given);
      },
      lookOf: (given) => (this.hint?.answer && agrees(this.hint.answer, given) ? 'hinted' : ''),
      send: (given = answer) => {
        if (given === answer && this.#mistyped) return;
        const action = actionOf(given);
        const terms = given === answer ? quoted : quote(scene.view, action);
        if (terms.ok && !terms.warnings?.length) return void this.#play(action);
        if (terms.ok) this.doubt = { action, warnings: terms.warnings! };
        else this.refusal = terms.refusal;
        this.host.requestUpdate();
      },
    };
  }

  async #play(action: Action): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    const played = await this.play(action);
    this.#isSending = false;
    // The table has asked for the move itself to be drawn.
    if (played.ok && !this.opened) return;
    if (played.ok) this.opened = null;
    else this.refusal = played.refusal ?? null;
    this.host.requestUpdate();
  }
}

/** In every field that both have. */
const agrees = (one: Answer, other: Answer): boolean =>
  Object.keys(one).every((name) => !(name in other) || JSON.stringify(one[name]) === JSON.stringify(other[name]));

export const canPlayIn = (prompt: Prompt): boolean =>
  prompt.secret && optionsOf(prompt.form(), 'reply').includes('play');

/** A window's form shows what could be played; passing is a button of its own. */
function firstDraft(prompt: Prompt, scene: Scene): Answer {
  return {
    ...prompt.default,
    ...(canPlayIn(prompt) && { reply: 'play' }),
    ...formFor(prompt, scene).start?.(prompt, scene),
  };
}

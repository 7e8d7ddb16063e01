// A plain way to play, shared by the tests that use the mouse, the keyboard or a finger.
import { all, answering, find, formKind, until } from './page.js';

export type Hand = (control: HTMLElement) => unknown;

export const isOver = () => Boolean(find('.plot'));

/** Waits until the table wants something of the person, and says what: a prompt's kind, `reveal` or `end`. */
export const nextQuestion = () =>
  until(() => (isOver() ? 'end' : find('.go-on') ? 'reveal' : formKind()), 'a question for the person');

/** Passes where that is offered, and otherwise confirms the form as it stands. */
export async function answerPlainly(hand: Hand) {
  const control = find('.buttons .go-on') ?? find('.buttons .pass') ?? find('.buttons [type=submit], .buttons .quick')!;
  if (!control.matches('.go-on')) return answering(() => hand(control));
  await hand(control);
  await until(() => !control.isConnected || !control.matches('.go-on'));
}

/** Plays plainly until one of these questions, or the end, and says which. */
export async function playUntil(kinds: string[], hand: Hand = (control) => control.click()) {
  for (;;) {
    const kind = await nextQuestion();
    if (kind === 'end' || kinds.includes(kind)) return kind;
    await answerPlainly(hand);
  }
}

/** The open place where the most enemy tokens stand: shipping there is likely to bring a battle. */
export function enemyCamp() {
  const camps = all<SVGElement>('.token:not([data-faction=atreides])')
    .map((token) => ({
      place: token.parentElement!.dataset.place!,
      size: Number(token.querySelector('text')!.textContent),
    }))
    .filter(({ place }) => place !== 'polar-sink' && all(`[data-lit="${place}"]`).length > 0);
  return camps.sort((a, b) => b.size - a.size)[0]?.place;
}

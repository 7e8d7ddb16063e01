/** The forms' own words. The questions themselves are the engine's, under `prompt/`. */
export const FORM_MESSAGES = {
  'form.confirm': 'Confirm',
  'form.no': 'No',
  'form.go-on': 'Continue',
  'form.go-back': 'Go back',
  'form.anyway': 'Do it anyway',
  'form.secret': 'Nobody is told if you pass.',
  'form.nothing-to-play': 'You cannot use this chance. You are asked so that the others cannot tell.',
  'form.pick-place': 'Pick a lit place on the board',
  'form.no-place': 'No place is open to these forces',
  'form.unavailable': 'Unavailable: choose one to see why',
  'form.normal': 'Forces',
  'form.elite': 'Elites',
  'form.advisor': 'Advisors',
  'form.token': 'No-Field token',
  'form.forces-in': '{text}, {place}',
  'form.of': '({limit})',
  'form.all': 'Max',
  'form.chosen': '{count} of {limit} chosen',
  'hint.ask': 'Hint',
  'hint.said': 'Hint:',
  extras: 'You may also',
  'karama.play': 'Cancel with {card}',

  'terms.price': 'Price',
  'terms.left': 'Left',
  'terms.you-pay': 'You pay {amount} to {term}.',
  'terms.ally-pays': '{seat} pays {amount} to {term}.',

  'terms.gain': 'You receive {amount}.',
  'terms.bank': 'the bank',
  'terms.front': '{other}, to collect later',

  'battle.title': 'Battle {where}',
  worlds: 'Homeworlds',

  'claim.question': '“Is it true that {claim}?”',
};

export const SKILL_MESSAGES = {
  'module.leader-skills': 'Leader Skills',
  'about.leader-skills': 'Each faction gives one leader a skill, which works face up or in battle.',
  'lobby.modules': 'Modules',
  'skill.normal': 'Face up',
  'skill.battle': 'Fighting',
  'skill.face-up': '{skill}: {leader}, face up',
  'skill.behind-shield': '{skill}: {leader}, behind the shield',
  'skill.captive': '{skill}: {leader}, a captive of {other}',
  'skill.earned': '{text}; has earned in this phase',
  'seat.waiting-spice': '{amount} spice waits in front of your shield. It is yours to spend from the Mentat Pause.',
  'plan.spice-total': 'Spice: {count} in support + {limit} for the Banker = {amount}',
  'reveal.paid-banker': 'Paid {amount} spice for the Banker’s bonus.',
};

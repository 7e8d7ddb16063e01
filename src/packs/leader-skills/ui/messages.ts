import { defineMessages } from '../../../components/words/words.js';

export const say = defineMessages({
  'skill.normal': 'Face up',
  'skill.battle': 'Fighting',
  'skill.face-up': '{skill}: {leader}, face up',
  'skill.behind-shield': '{skill}: {leader}, behind the shield',
  'skill.captive': '{skill}: {leader}, a captive of {other}',
  'skill.earned': '{text}; has earned in this phase',
});

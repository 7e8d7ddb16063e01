/** Stepping, open hands and the spectator's window. */
export const TEACHING_MESSAGES = {
  'step.back': 'One step back',
  'step.forward': 'One step forward',
  'open.traitors': 'Traitors: {leaders}',
  'open.prediction': 'Predicts {other} in turn {turn}',
  'open.act-for': 'Act for {seat}',
  'spectator.no-game': 'This window shows the game once it has begun at the table.',
  scenario: 'Save as a scenario',
};

// With several people, taking back and seating a bot need the word of each. The last answer and the deed are one write.
import type { Context, Edit, Proposal, VoteCommand } from './context.js';
import { withoutProposal } from './interim.js';
import { DONE, NOT_POSSIBLE, type Outcome, type Vote } from './messages.js';
import { reseat } from './seating.js';
import { seatAt } from './showing.js';
import type { Interim } from './surroundings.js';
import { rewind } from './take-back.js';
import { isCarried, withVote } from './voting.js';

const DEEDS = { takeBack: 'take-back', undoTakeBack: 'undo', reseat: 'take-over' } as const;

const carriedOut = async (context: Context, proposal: Proposal): Promise<Edit | Outcome> =>
  proposal.type === 'reseat' ? reseat(context, proposal) : rewind(context, proposal);

async function counted(context: Context, vote: Vote, proposal: Proposal): Promise<Edit> {
  const { hosted, changes } = context;
  const interimWith = (latest: Vote | null): Interim => ({
    ...hosted.interim,
    vote: latest,
    proposal: latest && !latest.outcome ? proposal : null,
  });
  if (!isCarried(vote)) return { next: { ...hosted, interim: interimWith(vote) } };
  const done = await carriedOut(context, { ...proposal, changes } as Proposal);
  return 'next' in done
    ? { ...done, next: { ...done.next, interim: interimWith({ ...vote, outcome: 'done' }) } }
    : { next: { ...hosted, interim: interimWith(null) } };
}

/** Only a request that could be carried out is put to the people. */
async function propose(context: Context, proposal: Proposal): Promise<Edit | Outcome> {
  const { settings, hosted } = context;
  const { people, bots } = hosted.label;
  const trial = hosted.interim.proposal ? NOT_POSSIBLE : await carriedOut(context, proposal);
  if (!('next' in trial)) return trial;
  const vote: Vote = {
    deed: DEEDS[proposal.type],
    seat: 'seat' in proposal ? proposal.seat : null,
    // A person whose seat a bot has taken may be far from their own device.
    people: people.filter((seat) => settings.isOneScreen || seat === proposal.viewpoint || !bots[seat]),
    // At one screen anyone could have pressed the button.
    agreed: settings.isOneScreen ? [] : [seatAt(proposal.viewpoint)!],
    outcome: null,
  };
  return counted(context, vote, proposal);
}

export async function holdVote(context: Context, command: VoteCommand): Promise<Edit | Outcome> {
  const { hosted } = context;
  const { vote, proposal } = hosted.interim;
  if (command.type === 'propose') return propose(context, command.proposal);
  if (command.type === 'lapse') return { next: { ...hosted, interim: withoutProposal(hosted.interim) } };
  const latest = proposal && withVote(vote!, seatAt(command.viewpoint)!, command.agrees);
  return latest && latest !== vote ? counted(context, latest, proposal) : DONE;
}

// Every pack that can be chosen, a line each.
export { ixians } from './ixians/index.js';
export { tleilaxu } from './tleilaxu/index.js';
export { choam } from './choam/index.js';
export { richese } from './richese/index.js';
export { ecaz } from './ecaz/index.js';
export { moritani } from './moritani/index.js';
export { leaderSkills } from './leader-skills/index.js';
export { homeworlds } from './homeworlds/index.js';
export { ixTreachery } from './ix-treachery/index.js';
export { techTokens } from './tech-tokens/index.js';
export { choamTreachery } from './choam-treachery/index.js';
export { strongholdCards } from './stronghold-cards/index.js';
export { ecazTreachery } from './ecaz-treachery/index.js';
export { nexusCards } from './nexus-cards/index.js';
export { discoveries } from './discoveries/index.js';
export { houseRules } from './house-rules/index.js';

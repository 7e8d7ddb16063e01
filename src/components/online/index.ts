// All that a table needs for rooms on a server. It is fetched when one is first made, entered or listed.
import { define } from '../define.js';
import { Chat } from './chat.js';
import { Countdown } from './countdown.js';
import { FriendsLobby } from './friends-lobby.js';
import { Missed } from './missed.js';
import { NoticeSwitch } from './notice-switch.js';
import { OnlineGames } from './online-games.js';
import { RoomPanel } from './room-panel.js';
import { WaitingRoom } from './waiting-room.js';

export { Visit } from './visit.js';

define('dune-chat', Chat);
define('dune-countdown', Countdown);
define('dune-friends-lobby', FriendsLobby);
define('dune-missed', Missed);
define('dune-notice-switch', NoticeSwitch);
define('dune-online-games', OnlineGames);
define('dune-room-panel', RoomPanel);
define('dune-waiting-room', WaitingRoom);

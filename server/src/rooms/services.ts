// What all the rooms of one node share.
import type { FastifyBaseLogger } from 'fastify';
import type { Think } from '../../../src/host/surroundings.js';
import type { Cluster } from '../cluster.js';
import type { Config } from '../config.js';
import type { Overload } from '../overload.js';
import type { Push } from '../push.js';
import type { RoomStore } from '../storage/room-store.js';

export interface Services {
  config: Config;
  store: RoomStore;
  cluster: Cluster;
  push: Push;
  overload: Overload;
  think: Think;
  log: FastifyBaseLogger;
}

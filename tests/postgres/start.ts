import type { TestProject } from 'vitest/node';
import { Postgres } from '../../scripts/server/postgres.js';

export default async function start(project: TestProject) {
  const server = await Postgres.create();
  project.provide('postgres', server.url);
  return () => server.remove();
}

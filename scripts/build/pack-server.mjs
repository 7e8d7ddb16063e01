// Before the server's package is packed, after a build: puts the demo and the licence into it.
import { cpSync, rmSync } from 'node:fs';

const inProject = (path) => new URL(`../../${path}`, import.meta.url);

rmSync(inProject('server/site'), { recursive: true, force: true });
cpSync(inProject('site'), inProject('server/site'), { recursive: true, filter: (path) => !path.endsWith('.map') });
cpSync(inProject('LICENSE'), inProject('server/LICENSE'));

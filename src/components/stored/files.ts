import type { Done } from '../../local/notices.js';
import { download } from '../download.js';
import type { Shell } from '../table/shell.js';

export async function exportGame({ games, words }: Shell, id: string, name = ''): Promise<Done> {
  const done = await games.library.export(id);
  if (done.ok) download(name || words.ui('library.file-name'), done.text);
  return done;
}

import type { Done } from '../../local/notices.js';
import type { Shell } from '../table/shell.js';

/** Long enough for any browser to have begun the download. */
const LINK_LIFE = 10_000;

const FILE_TYPES = { json: 'application/json', svg: 'image/svg+xml', mmd: 'text/vnd.mermaid' };

export function download(name: string, text: string, extension: keyof typeof FILE_TYPES = 'json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: FILE_TYPES[extension] }));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE);
}

export async function exportGame({ games, words }: Shell, id: string, name = ''): Promise<Done> {
  const done = await games.library.export(id);
  if (done.ok) download(name || words.ui('library.file-name'), done.text);
  return done;
}

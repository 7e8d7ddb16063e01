import type { Shell } from '../table/shell.js';

/** Long enough for any browser to have begun the download. */
const LINK_LIFE = 10_000;

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE);
}

export async function exportGame({ table, words }: Shell, id: string, name = ''): Promise<void> {
  const done = await table.library.export(id);
  if (done.ok) download(name || words.ui('library.file-name'), done.text);
}

/** Long enough for any browser to have begun the download. */
const LINK_LIFE = 10_000;

const FILE_TYPES = { json: 'application/json', png: 'image/png', svg: 'image/svg+xml', mmd: 'text/vnd.mermaid' };

export function download(name: string, content: BlobPart, extension: keyof typeof FILE_TYPES = 'json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: FILE_TYPES[extension] }));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE);
}

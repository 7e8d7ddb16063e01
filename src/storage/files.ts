// Files outside IndexedDB, in a folder for each game: in the origin's private file system, or else in localStorage.
/// <reference lib="dom.asynciterable" />

export interface Files {
  /** Room is so short that one game's files may have to give way to another's. */
  readonly isSmall: boolean;
  folders(): Promise<string[]>;
  read(folder: string, name: string): Promise<Blob | null>;
  /** Replaces the file whole, or not at all. */
  write(folder: string, name: string, contents: Blob): Promise<void>;
  /** Without a name, removes the folder. */
  remove(folder: string, name?: string): Promise<void>;
}

/** In characters: about half of localStorage, which the host's own scripts need too. */
const LOCAL_LIMIT = 2_500_000;

/** The rest of each key of localStorage that begins with the prefix. */
export const localKeys = (prefix: string): string[] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));

function localFiles(root: string): Files {
  const prefix = `${root}/`;
  return {
    isSmall: true,
    folders: async () => [...new Set(localKeys(prefix).map((path) => path.split('/')[0]!))],
    async read(folder, name) {
      const text = localStorage.getItem(`${prefix}${folder}/${name}`);
      return text === null ? null : new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);
    },
    async write(folder, name, contents) {
      const text = Array.from(new Uint8Array(await contents.arrayBuffer()), (byte) => String.fromCharCode(byte));
      const path = `${folder}/${name}`;
      const others = localKeys(prefix).filter((other) => other !== path);
      const size = others.reduce((sum, other) => sum + localStorage.getItem(prefix + other)!.length, text.length);
      if (size > LOCAL_LIMIT) throw new DOMException('The backup has used its share.', 'QuotaExceededError');
      localStorage.setItem(prefix + path, text.join(''));
    },
    async remove(folder, name) {
      const inFolder = `${prefix}${folder}/`;
      for (const each of name ? [name] : localKeys(inFolder)) localStorage.removeItem(inFolder + each);
    },
  };
}

function nullIfMissing(error: Error): null {
  if (error.name === 'NotFoundError') return null;
  throw error;
}

function privateFiles(origin: FileSystemDirectoryHandle, root: string): Files {
  const top = (create = false): Promise<FileSystemDirectoryHandle> => origin.getDirectoryHandle(root, { create });
  const file = async (folder: string, name: string, create = false): Promise<FileSystemFileHandle> =>
    (await (await top(create)).getDirectoryHandle(folder, { create })).getFileHandle(name, { create });
  return {
    isSmall: false,
    async folders() {
      const names: string[] = [];
      for await (const name of (await top().catch(nullIfMissing))?.keys() ?? []) names.push(name);
      return names;
    },
    read: (folder, name) =>
      file(folder, name)
        .then(async (handle) => new Blob([await (await handle.getFile()).arrayBuffer()]))
        .catch(nullIfMissing),
    write: async (folder, name, contents) =>
      contents.stream().pipeTo(await (await file(folder, name, true)).createWritable()),
    async remove(folder, name) {
      await top()
        .then((parent) => (name ? parent.getDirectoryHandle(folder) : parent))
        .then((parent) => parent.removeEntry(name ?? folder, { recursive: true }))
        .catch(nullIfMissing);
    },
  };
}

/** Plain http and some private windows have no private file system, and an older Safari cannot write to it. */
export async function openFiles(root: string): Promise<Files> {
  try {
    const canWrite = 'createWritable' in FileSystemFileHandle.prototype;
    return canWrite ? privateFiles(await navigator.storage.getDirectory(), root) : localFiles(root);
  } catch {
    return localFiles(root);
  }
}

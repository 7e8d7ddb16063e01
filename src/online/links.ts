// A link is a server's address with a token in its fragment, which a browser sends to no server and no log.
import { RoomError } from './failures.js';

/** 160 bits. */
export const TOKEN = /^[0-9a-f]{40}$/;

export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** A server's address as a folder. In a page it may be relative. */
export function serverAt(address: string): string {
  const base = globalThis.document?.baseURI;
  const url = URL.canParse(address, base) ? new URL(address, base) : null;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new RoomError('offline', `"${address}" is no http or https address.`);
  return url.origin + url.pathname.replace(/(\/[\w-]+\.html|\/)?$/, '/');
}

export const linkTo = (server: string, token: string): string => `${server}#room=${token}`;

/** A link that was pasted may have gained spaces, or the full stop of its sentence. */
export function partsOf(link: string): { server: string; token: string } {
  const [, address, token] = /^\s*<?(https?:\/\/[^\s#]+)#room=([0-9a-f]+)\W*$/i.exec(String(link)) ?? [];
  if (!address || !TOKEN.test(token!.toLowerCase()) || !URL.canParse(address)) throw new RoomError('link-invalid');
  return { server: serverAt(address), token: token!.toLowerCase() };
}

/** A class's code has 8 of these, with none that is easily taken for another. */
export const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

/** As it was typed, with any spaces, dashes and small letters. */
export const codeIn = (typed: string): string => typed.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');

export const writtenCode = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`;

export interface ClassLink {
  server: string;
  /** A pupil's link holds the class's code, and the teacher's a token. */
  kind: 'class' | 'teacher';
  key: string;
}

export const linkToClass = ({ server, kind, key }: ClassLink): string =>
  `${server}#${kind}=${kind === 'class' ? writtenCode(key) : key}`;

/** `null` for any other link. */
export function classLinkIn(link: string): ClassLink | null {
  const [, address, kind, key] = /^\s*<?(https?:\/\/[^\s#]+)#(class|teacher)=(.*?)\W*$/i.exec(String(link)) ?? [];
  if (!address || !URL.canParse(address)) return null;
  const server = serverAt(address);
  return kind!.toLowerCase() === 'class'
    ? { server, kind: 'class', key: codeIn(key!.replaceAll('%20', '')) }
    : { server, kind: 'teacher', key: key!.toLowerCase() };
}

/** FNV-1a: a number that stands for a text. It is no secret, and no proof against a forger. */
export function digestOf(text: string, seed = 0): number {
  let digest = seed;
  for (let at = 0; at < text.length; at++) digest = Math.imul(digest ^ text.charCodeAt(at), 0x01000193);
  return digest;
}

/** Every text that the elements show, in English. */
export async function englishTexts(): Promise<Record<string, string>> {
  return (await import('./all-texts.js')).allTexts();
}

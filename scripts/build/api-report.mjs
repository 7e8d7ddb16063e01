import { resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';

/** Each entry's declarations in dist/types, and the name of its report in api/. */
export const ENTRIES = { index: 'dune-table', headless: 'engine', online: 'online' };

/** Writes the report of an entry's exports, with every type that they reach, into a folder. It needs a build. */
export function writeApiReport(entry, folder) {
  const quiet = { default: { logLevel: 'none' } };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: resolve(`dist/types/${entry}.d.ts`),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { target: 'es2023', module: 'nodenext', strict: true, skipLibCheck: true, types: [] },
          files: [`dist/types/${entry}.d.ts`],
        },
      },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: ENTRIES[entry],
        reportFolder: resolve(folder),
        reportTempFolder: resolve('node_modules/.cache/api'),
      },
      messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
    },
  });
  const messageCallback = (message) => void (message.handled = message.logLevel !== 'error');
  if (!Extractor.invoke(config, { localBuild: true, messageCallback }).succeeded)
    throw new Error(`The API report of ${entry} could not be made.`);
}

import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';

/** Each entry's declarations in dist/types, and the name of its report in api/. */
export const ENTRIES = { index: 'dune-table', headless: 'engine', online: 'online', diagram: 'diagram' };

/** The extractor does not report what one module adds to another's interfaces. */
function addedByPacks() {
  const manifests = readdirSync('dist/types/packs', { withFileTypes: true }).filter((each) => each.isDirectory());
  const blocksIn = ({ name }) =>
    readFileSync(`dist/types/packs/${name}/index.d.ts`, 'utf8').match(/^ {4}interface .*?^ {4}\}\n/gms) ?? [];
  return `\nThe packs add to these:\n\n\`\`\`ts\n${manifests.flatMap(blocksIn).join('')}\`\`\`\n`;
}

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
  appendFileSync(resolve(folder, `${ENTRIES[entry]}.api.md`), addedByPacks());
}

// Mutation testing of the payment, shipment, battle and interruption code: `npm run mutate`.
export default {
  mutate: [
    'src/engine/spice/{bill,ledger,payment,pledge}.ts',
    'src/engine/shipment/{karama-rate,quote,routes,ship}.ts',
    'src/engine/factions/guild/{income,stop}.ts',
    'src/engine/battle/{discards,losses,outcome,plan,settle,strength,support,traitors,weapons}.ts',
    'src/engine/interrupts/*.ts',
  ],
  // Strings are words and rule ids, and what is static is their catalogue.
  mutator: { excludedMutations: ['StringLiteral'] },
  ignoreStatic: true,
  ignorePatterns: ['dist', 'site', 'tests/samples'],
  buildCommand: 'node scripts/mutation/bundle.mjs',
  testRunner: 'vitest',
  vitest: { configFile: 'scripts/mutation/vitest.config.mjs', related: false },
  disableTypeChecks: false,
  timeoutMS: 20_000,
  reporters: ['clear-text', 'html', 'json', 'progress-append-only'],
  clearTextReporter: { reportMutants: false, reportTests: false },
};

// The code that is mutated, and the tests that must notice. A mutant's run ends at its first failure, so the likeliest go first.
export const PARTS = {
  rules: {
    mutate: [
      'src/engine/spice/{bill,ledger,payment,pledge}.ts',
      'src/engine/shipment/{karama-rate,quote,routes,ship}.ts',
      'src/engine/factions/guild/{income,stop}.ts',
      'src/engine/battle/{discards,losses,outcome,plan,settle,strength,support,traitors,weapons}.ts',
      'src/engine/interrupts/*.ts',
    ],
    tests: [/^engine\/(core|interrupts|karama|factions)\//, /^engine\/.*\//],
  },
  deals: {
    mutate: ['src/engine/{commitments,deals}/*.ts'],
    tests: [
      /^engine\/deals\//,
      /^engine\/cards\/(commitments|truthtrance|ways-out)/,
      /^engine\/(core\/bribe|house-rules\/deals|factions\/atreides|ecaz-moritani\/cards|nexus-discoveries\/travel-cards)/,
    ],
  },
  host: {
    mutate: ['src/host/*.ts'],
    tests: [/^host\/(?!twins)/],
  },
  server: {
    mutate: [
      'server/src/{guards,overload,sockets}.ts',
      'server/src/rooms/{chat,handover,requests,seating,table-port,visitor}.ts',
    ],
    tests: [/^server\/(guards|refusals)/, /^server\/(safety|rooms|handover|classes|away)/],
    // These tests spend most of their time waiting.
    concurrency: 5,
  },
};
